import type { Attempts, ClassTally } from "../protocol";
import { Sentence } from "../shared/Sentence";
import { plural, say } from "../shared/words";
import "./tally.css";

interface Props {
  tally: ClassTally;
  onReplay(line: Attempts): void;
}

export function Tally({ tally, onReplay }: Props) {
  const most = Math.max(1, ...tally.bars.map((bar) => bar.count));
  return (
    <div class="kc-tally">
      <ol aria-label="The class's answers">
        {tally.bars.map(({ words, count, right, names, replay }) => {
          const bar = (
            <>
              <i style={{ width: `${(100 * count) / most}%` }} />
              <b role="img" aria-label={right ? "Right" : "Wrong"}>
                {right ? "✓" : "✗"}
              </b>
              <span>
                <Sentence text={words} />
                {names.length > 0 && <small>{names.join(", ")}</small>}
              </span>
              <strong>{count}</strong>
              {replay && <span aria-hidden="true">▸</span>}
            </>
          );
          return (
            <li key={words} data-right={right}>
              {replay ? (
                <button type="button" class="kc-tally-bar" onClick={() => onReplay(replay)}>
                  {bar}
                </button>
              ) : (
                <div class="kc-tally-bar">{bar}</div>
              )}
            </li>
          );
        })}
      </ol>
      <p>
        {tally.answered
          ? say("Right: {right} of {answered}.", { right: tally.right, answered: tally.answered })
          : "Nobody has answered yet."}{" "}
        {tally.more > 0 &&
          plural(
            "{count} rarer answer isn't shown.",
            "{count} rarer answers aren't shown.",
            tally.more,
          )}
      </p>
    </div>
  );
}
