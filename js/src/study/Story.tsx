import type { Outline, WhatIf } from "../protocol";
import { Button } from "../shared/Button";
import { Sentence } from "../shared/Sentence";
import { useWords } from "../shared/words";
import "./study.css";

export const BAR_HEIGHT = 54;

/** Then the strip stays for every step, so that the buttons under it lie still. */
export const hasStory = (outline: Outline | null) =>
  !!outline && (outline.forks.length > 0 || outline.notes.some(([, comment]) => comment));

interface Props {
  comment: string | null;
  whatIfs: WhatIf[];
  depth: number;
  onEnter(index: number): void;
  onLeave(): void;
}

/** A step's comment, and the ways into and out of what-ifs. */
export function Story({ comment, whatIfs, depth, onEnter, onLeave }: Props) {
  const { say, plural } = useWords();
  return (
    <div class="kc-story" data-depth={depth || undefined}>
      <div class="kc-comment" dir="auto" aria-live="polite" tabIndex={comment ? 0 : undefined}>
        {comment && <Sentence text={comment} />}
      </div>
      <div class="kc-what-ifs">
        {whatIfs.map(({ opening, moves }, index) => (
          <Button onPress={() => onEnter(index)}>
            <span data-sign="fork">
              <b>
                {plural(
                  "What-if {number} ({count} move)",
                  "What-if {number} ({count} moves)",
                  moves,
                  {
                    number: index + 1,
                  },
                )}
              </b>{" "}
              <small>
                <Sentence text={opening} />
              </small>
            </span>
          </Button>
        ))}
        {depth > 0 && (
          <Button onPress={onLeave}>
            {/* Translators: it lies inside other what-ifs, {depth} levels down. */}
            {depth > 1
              ? say("Leave this what-if ({depth} deep)", { depth })
              : say("Leave this what-if")}
          </Button>
        )}
      </div>
    </div>
  );
}
