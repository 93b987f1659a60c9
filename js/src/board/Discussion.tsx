import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { StillFelt } from "../felt/StillFelt";
import type { Attempts, ClassTally } from "../protocol";
import { Button } from "../shared/Button";
import { Prose } from "../shared/Prose";
import { Sentence } from "../shared/Sentence";
import { useWords } from "../shared/words";
import { Replay } from "./Replay";
import { Tally } from "./Tally";

interface Props {
  step: Attempts;
  tally: ClassTally | null;
  /** In place of the tally. */
  meanwhile?: ComponentChildren;
  /** For the bar at the bottom. */
  children: ComponentChildren;
}

/** A step to talk about, beside what the class made of it. */
export function Discussion({ step, tally, meanwhile, children }: Props) {
  const { say } = useWords();
  const [line, setLine] = useState<Attempts | null>(null);
  if (line) {
    return (
      <Replay attempts={line} start={0}>
        <Button onPress={() => setLine(null)}>{say("Back to the answers")}</Button>
      </Replay>
    );
  }
  const { scene, choices } = step;
  return (
    <div class="kc-attempts" tabIndex={-1}>
      <div class="kc-attempts-stage">
        <div class="kc-attempts-side" data-wide data-alone={!scene || undefined}>
          <div class="kc-asked">
            <Prose parts={step.text} />
          </div>
          {tally ? <Tally tally={tally} onReplay={setLine} /> : meanwhile}
          {!tally && choices.length > 0 && (
            <ul class="kc-answers" aria-label={say("Choices")}>
              {choices.map(([, words]) => (
                <li>
                  <Sentence text={words} />
                </li>
              ))}
            </ul>
          )}
        </div>
        {scene && (
          <div class="kc-attempts-table">
            <StillFelt scene={scene} />
          </div>
        )}
      </div>
      <div class="kc-bar kc-discussion-bar">{children}</div>
    </div>
  );
}
