import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Scene } from "../shared/scene";
import { type Point, restingPlace } from "./geometry";
import { isSlot, parts } from "./moves";

interface Props {
  moves: string[];
  scene: Scene;
  felt: RefObject<HTMLElement | null>;
  /** Changes whenever the layout does. */
  layout: string;
}

function ends(move: string, felt: HTMLElement): [Point, Point] | null {
  const at = (selector: string, across: number, down: number) => {
    const element = felt.querySelector<HTMLElement>(selector);
    if (!element) return null;
    const { x, y } = restingPlace(element, felt);
    return { x: x + across * element.offsetWidth, y: y + down * element.offsetHeight };
  };
  const { from, verb, to } = parts(move);
  const pile = (slot: string, across: number) =>
    at(`[data-slot="${slot}"] .kc-pile`, across, 0.75) ?? at(`[data-slot="${slot}"]`, 0.5, 0.8);
  let start = isSlot(from) ? pile(from, 0.15) : at(`[data-card="${from}"]`, 0.6, 0.08);
  if (!to) start = at(".kc-stock", 0.9, 0.9);
  const end = to ? pile(to, verb === "under" ? -0.06 : 1) : at(".kc-rail", 0.55, 0.2);
  return start && end && [start, end];
}

export function Arrows({ moves, scene, felt, layout }: Props) {
  const [lines, setLines] = useState<([Point, Point] | null)[]>([]);
  useEffect(() => {
    setLines(moves.map((move) => felt.current && ends(move, felt.current)));
  }, [moves.join(), scene, layout]);
  return (
    <svg class="kc-arrows" aria-hidden="true">
      {moves.map((move, index) => {
        const [a, b] = lines[index] ?? [];
        if (!a || !b) return null;
        const upright = Math.abs(b.x - a.x) < Math.abs(b.y - a.y) / 2;
        const bend = upright
          ? { x: Math.max(a.x, b.x) + Math.abs(b.y - a.y) / 3, y: (a.y + b.y) / 2 }
          : { x: a.x + (b.x - a.x) * 0.3, y: b.y + (a.y - b.y) * 0.15 };
        const angle = Math.atan2(b.y - bend.y, b.x - bend.x);
        const path = `M${a.x} ${a.y}Q${bend.x} ${bend.y} ${b.x - 12 * Math.cos(angle)} ${b.y - 12 * Math.sin(angle)}`;
        return (
          <g
            key={move}
            opacity={index && moves.length > 2 ? 0.8 : 1}
            data-arrow={parts(move).verb === "under" ? "under" : "on"}
          >
            <path class="kc-shaft" d={path} />
            <path
              d="M0 0-19-10v20Z"
              transform={`translate(${b.x} ${b.y})rotate(${angle * 57.3})`}
            />
            {moves.length > 1 && (
              <>
                <circle cx={a.x} cy={a.y} r="11" />
                <text x={a.x} y={a.y + 5}>
                  {index + 1}
                </text>
              </>
            )}
          </g>
        );
      })}
    </svg>
  );
}
