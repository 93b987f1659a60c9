import { useLayoutEffect, useRef } from "preact/hooks";
import type { Outline, TableParts } from "../protocol";
import { Sentence } from "../shared/Sentence";
import { phrase, useWords } from "../shared/words";
import type { Stepping } from "./stepping";

/** From kcwidget/display/story.py: a move in words, and `vacancy`, `ascending` or nothing. */
export type Entry = NonNullable<TableParts["_move_list"]>[number];

const MARKS: Record<string, string> = {
  vacancy: phrase("vacancy", "tag on a move"),
  ascending: phrase("ascending", "tag on a move"),
};

interface Props {
  entries: Entry[];
  stepping: Stepping;
  outline: Outline | null;
  /** The step from which the line on show is a what-if, if it is one. */
  leavesAt?: number;
}

export function MoveList({ entries, stepping, outline, leavesAt }: Props) {
  const { say, plural } = useWords();
  const [notes, forks] = [new Map(outline?.notes), new Map(outline?.forks)];
  const hasStart = notes.has(0) || forks.has(0);
  const { step, turn_starts, jump } = stepping;
  const row = (to: number, [text, mark]: Entry) => {
    const [note, whatIfs] = [notes.get(to), forks.get(to)];
    return (
      <button
        type="button"
        aria-current={to === step ? "step" : undefined}
        // One stop for Tab; the timeline's keys go from move to move.
        tabIndex={to === Math.max(hasStart ? 0 : 1, step) ? 0 : -1}
        onClick={() => jump(to)}
      >
        <Sentence text={text} /> {mark && <mark>{say(MARKS[mark] ?? mark)}</mark>}
        {note !== undefined && (
          <small data-sign="note" dir="auto">
            <Sentence text={note || say(phrase("Marked", "a step with arrows or highlights"))} />
          </small>
        )}
        {whatIfs && (
          <small data-sign="fork">{plural("{count} what-if", "{count} what-ifs", whatIfs)}</small>
        )}
      </button>
    );
  };
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // scrollIntoView would scroll the notebook too.
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [step, entries.length]);
  return (
    <section class="kc-moves" aria-label={say("Moves")}>
      <div ref={list}>
        {hasStart && row(0, [say("The start"), ""])}
        {entries.length === 0 && <div class="kc-heading">{say("No moves yet")}</div>}
        {entries.map((entry, index) => (
          <>
            {index === leavesAt && (
              <div class="kc-heading kc-fork">{say("The what-if begins")}</div>
            )}
            {turn_starts.includes(index) && (
              <div class="kc-heading">
                {say("Turn {turn}", { turn: turn_starts.indexOf(index) + 1 })}
              </div>
            )}
            {row(index + 1, entry)}
          </>
        ))}
      </div>
    </section>
  );
}
