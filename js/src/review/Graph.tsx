import type { ReviewState } from "../protocol";
import { percent } from "../shared/numbers";
import { useWords } from "../shared/words";

type Point = ReviewState["points"][number];

const [WIDTH, LEFT, TOP, BOTTOM] = [220, 42, 8, 108];
const y = (chance: number) => BOTTOM - chance * (BOTTOM - TOP);

/** Winning chances by turn. A red bar is what one of the `costly` turns gave up. */
export function Graph({ points, at, costly }: { points: Point[]; at?: number; costly: number[] }) {
  const words = useWords();
  const { say } = words;
  const x = (index: number) => LEFT + ((index + 0.5) * (WIDTH - LEFT)) / points.length;
  const turns = points.map(([turn, chance]) =>
    // Translators: {chance} is a percentage, with its sign.
    say("turn {turn} {chance}", { turn, chance: percent(words, chance) }),
  );
  return (
    <svg
      class="kc-graph"
      viewBox={`0 0 ${WIDTH} 126`}
      role="img"
      aria-label={say("Chance of winning: {turns}", { turns: turns.join(", ") })}
    >
      {[0, 0.5, 1].map((level) => (
        <>
          <path class="kc-graph-rule" d={`M${LEFT} ${y(level)}H${WIDTH}`} />
          <text x={LEFT - 4} y={y(level) + 4} text-anchor="end">
            {percent(words, level)}
          </text>
        </>
      ))}
      <polyline points={points.map(([, chance], index) => `${x(index)},${y(chance)}`).join(" ")} />
      {points.map(([turn, chance, best], index) => (
        <>
          {costly.includes(index) && (
            <path class="kc-graph-loss" d={`M${x(index)} ${y(best)}V${y(chance)}`} />
          )}
          <circle cx={x(index)} cy={y(chance)} r={index === at ? 5 : 2.5} />
          {index === at && (
            <text x={Math.min(x(index), WIDTH - 22)} y={BOTTOM + 15} text-anchor="middle">
              {say("turn {turn}", { turn })}
            </text>
          )}
        </>
      ))}
    </svg>
  );
}
