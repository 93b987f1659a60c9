import type { Attempts, ClassTally } from "../protocol";
import { Sentence } from "../shared/Sentence";
import { phrase, useWords } from "../shared/words";
import "./tally.css";

interface Props {
  tally: ClassTally;
  onReplay(line: Attempts): void;
}

export function Tally({ tally, onReplay }: Props) {
  const { say, plural } = useWords();
  const most = Math.max(1, ...tally.bars.map((bar) => bar.count));
  return (
    <div class="kc-tally">
      <ol aria-label={say("The class's answers")}>
        {tally.bars.map(({ words, count, right, names, replay }, at) => {
          const bar = (
            <>
              <i style={{ width: `${(100 * count) / most}%` }} />
              <b
                role="img"
                aria-label={right ? say(phrase("Right", "answer")) : say(phrase("Wrong", "answer"))}
              >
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
            <li key={at} data-right={right}>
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
          : say("Nobody has answered yet.")}{" "}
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
