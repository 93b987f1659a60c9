import { useState } from "preact/hooks";
import { Button } from "../shared/Button";
import { phrase, useWords } from "../shared/words";
import type { GridState } from "./state";

interface Props {
  grid: GridState;
  onOpen(pupil: number, code: string): void;
}

const NAMES_AT_FIRST = 4;

export function Rules({ grid, onOpen }: Props) {
  const { say, plural } = useWords();
  const [opened, setOpened] = useState<string | null>(null);
  return (
    <div class="kc-broken">
      <div class="kc-heading">{say("Rules most often broken")}</div>
      {!grid.rules.length && <p>{say("None so far.")}</p>}
      <ol>
        {grid.rules.map(({ code, words, times, pupils, who }) => (
          <li key={code} data-rule={code} style={{ "--kc-part": `${(100 * pupils) / grid.here}%` }}>
            <div>
              <b>{words}</b>
              <small>
                {plural("{count} pupil", "{count} pupils", pupils)},{" "}
                {plural("{count} time", "{count} times", times)}
              </small>
            </div>
            <div class="kc-who">
              {who
                .slice(0, opened === code ? undefined : NAMES_AT_FIRST)
                .map(([id, name, often]) => (
                  <Button key={id} onPress={() => onOpen(id, code)}>
                    <bdi>{name}</bdi>
                    {often > 1 && <small>×{often}</small>}
                  </Button>
                ))}
              {pupils > NAMES_AT_FIRST && (
                <Button key="more" onPress={() => setOpened(opened === code ? null : code)}>
                  {opened === code
                    ? say(phrase("Fewer", "show fewer names"))
                    : // Translators: more pupils, after a few names.
                      plural("and {count} more", "and {count} more", pupils - NAMES_AT_FIRST)}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
