import { useWhile } from "../shared/passing";
import type { Line, Scene } from "../shared/scene";
import { cardLabel, slotName } from "../shared/words";
import { isSlot, parts, targets } from "./moves";

const DRAW_FIRST: Line = ["Draw first.", "Take a card from the stock in the middle."];
const either = (items: string[]) =>
  new Intl.ListFormat("en", { type: "disjunction" }).format(items);

/** What is picked up, which lasts until Python next answers, and the line that goes with it. */
export function usePicking(scene: Scene | null, legal: string[], answer: unknown) {
  const [from, pick] = useWhile<string>(answer);
  const picked = legal.length ? from : null;
  if (!picked) return { picked, pick, line: null };
  if (scene?.phase === "draw") return { picked, pick, line: DRAW_FIRST };
  const name = isSlot(picked) ? `The ${slotName(picked)} pile` : cardLabel(picked);
  const line: Line = Object.keys(targets(legal, picked)).length
    ? [`${name} is picked up.`, "Put it on a place that is lit, or choose it again to put it back."]
    : [`${name} has nowhere to go just now.`, "Try it on a pile to see why, or pick another card."];
  return { picked, pick, line };
}

/** The answer to "What can I do?". */
export function ableLine(legal: string[]): Line {
  const froms = [
    ...new Set(legal.filter((move) => parts(move).to).map((move) => parts(move).from)),
  ];
  const cards = froms.filter((from) => !isSlot(from)).map(cardLabel);
  const piles = froms.filter(isSlot).map((slot) => `the ${slotName(slot)} pile`);
  const options = [
    legal.includes("draw") && "draw a card",
    cards.length && `play ${cards.length > 7 ? "any card that is lit" : either(cards)}`,
    piles.length && `move ${either(piles)}`,
    legal.includes("end") && "end your turn",
  ];
  return ["You can", `${options.filter(Boolean).join(", or ")}.`];
}
