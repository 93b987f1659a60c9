import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableParts } from "../protocol";
import { Sentence } from "../shared/Sentence";
import { say } from "../shared/words";
import type { Stepping } from "./stepping";

/** From kcwidget/display/story.py: a move in words, and `vacancy`, `ascending` or nothing. */
export type Entry = NonNullable<TableParts["_move_list"]>[number];

export function MoveList({ entries, stepping }: { entries: Entry[]; stepping: Stepping }) {
  const list = useRef<HTMLDivElement>(null);
  const { step, turn_starts, jump } = stepping;
  useLayoutEffect(() => {
    // scrollIntoView would scroll the notebook too.
    const row = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo(0, (row?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [step, entries.length]);
  return (
    <section class="kc-moves" aria-label="Moves">
      <div ref={list}>
        {entries.length === 0 && <div class="kc-heading">No moves yet</div>}
        {entries.map(([text, mark], index) => (
          <>
            {turn_starts.includes(index) && (
              <div class="kc-heading">
                {say("Turn {turn}", { turn: turn_starts.indexOf(index) + 1 })}
              </div>
            )}
            <button
              type="button"
              aria-current={index + 1 === step ? "step" : undefined}
              // One stop for Tab; the timeline's keys go from move to move.
              tabIndex={index + 1 === Math.max(1, step) ? 0 : -1}
              onClick={() => jump(index + 1)}
            >
              <Sentence text={text} /> {mark && <mark>{mark}</mark>}
            </button>
          </>
        ))}
      </div>
    </section>
  );
}
