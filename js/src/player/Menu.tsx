import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/Button";
import { Choice } from "../shared/Fields";
import { say } from "../shared/words";
import { type PlayerState, type Send, tally } from "./state";
import { Trail } from "./Trail";

const LEVELS = { 0: "Where I am", 1: "Easy", 2: "Medium", 3: "Hard" };

function practiceHeading({ puzzles_solved: solved, offers }: PlayerState): string {
  if (!offers.length) {
    return solved ? say("Endless practice ({solved} solved)", { solved }) : "Endless practice";
  }
  return solved
    ? say("Endless practice ({solved} solved): the filled buttons are what you found tricky", {
        solved,
      })
    : "Endless practice: the filled buttons are what you found tricky";
}

interface Props {
  state: PlayerState;
  send: Send;
  extra?: ComponentChildren;
}

export function Menu({ state, send, extra }: Props) {
  const [level, setLevel] = useState("0");
  const upNext = state.lessons.findIndex(([, , steps]) => tally(steps).done < steps.length);
  const themes = [...new Set([...state.offers, ...state.themes])];
  return (
    <div class="kc-menu">
      {extra}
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
      <div class="kc-heading">{practiceHeading(state)}</div>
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
