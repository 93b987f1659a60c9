import { useState } from "preact/hooks";
import { Button } from "../shared/Button";
import { Choice } from "../shared/Fields";
import { type PlayerState, type Send, tally } from "./state";
import { Trail } from "./Trail";

const LEVELS = { 0: "Where I am", 1: "Easy", 2: "Medium", 3: "Hard" };

export function Menu({ state, send }: { state: PlayerState; send: Send }) {
  const [level, setLevel] = useState("0");
  const upNext = state.lessons.findIndex(([, , steps]) => tally(steps).done < steps.length);
  const themes = [...new Set([...state.offers, ...state.themes])];
  return (
    <div class="kc-menu">
      <div class="kc-lessons">
        {state.lessons.map(([title, summary, steps], lesson) => (
          <button
            type="button"
            data-next={lesson === upNext || undefined}
            onClick={() => send("open", { lesson })}
          >
            <b>
              {lesson + 1}. {title}
            </b>
            <small>{summary}</small>
            <Trail steps={steps} />
          </button>
        ))}
      </div>
      <div class="kc-heading">
        Endless practice
        {state.puzzles_solved > 0 && ` (${state.puzzles_solved} solved)`}
        {state.offers.length > 0 && ": the filled buttons are what you found tricky"}
      </div>
      <div class="kc-themes">
        {themes.map((theme) => (
          <Button
            primary={state.offers.includes(theme)}
            onPress={() => send("practice", { theme, level: +level || null })}
          >
            {theme}
          </Button>
        ))}
        <Choice label="Level" value={level} options={LEVELS} onChange={setLevel} />
      </div>
    </div>
  );
}
