import { useLayoutEffect, useRef } from "preact/hooks";
import type { Linked, Model } from "../shared/link";
import { cardLabel, slotName } from "../shared/names";
import { useWhile } from "../shared/passing";
import type { Line, Scene } from "../shared/scene";
import { ENGLISH, say } from "../shared/words";
import { isSlot, parts, targets } from "./moves";

const DRAW_FIRST: Line = ["Draw first.", "Take a card from the stock in the middle."];
const either = (items: string[]) =>
  new Intl.ListFormat("en", { type: "disjunction" }).format(items);

/** What is picked up. A model with the trait `selected` has the say; otherwise an answer drops it. */
function usePicked(answer: unknown, model?: Model) {
  const [from, show] = useWhile<string>(answer);
  const shared = model?.get("selected") === undefined ? undefined : model;
  // A slow kernel's answer to an earlier pick must not replace the card now in the player's hand.
  const awaited = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (!shared) return;
    const follow = () => {
      if (awaited.current && !(shared.get("_picks") as string[]).includes(awaited.current)) return;
      awaited.current = null;
      show(shared.get("selected") as string | null);
    };
    const events = ["change:selected", "change:_picks"];
    follow();
    for (const event of events) shared.on(event, follow);
    return () => {
      for (const event of events) shared.off(event, follow);
    };
  }, [shared, answer]);
  const pick = (place: string | null) => {
    show(place);
    if (!shared) return;
    awaited.current = Math.random().toString(36).slice(2, 10);
    const { revision } = shared.get("_state") as Linked;
    try {
      shared.send({ type: "select", place, id: awaited.current, revision });
    } catch {
      // Without a kernel there is nobody to tell, and the move that follows says so.
    }
  };
  return [from, pick] as const;
}

/** What is picked up, and the line that goes with it. */
export function usePicking(scene: Scene | null, legal: string[], answer: unknown, model?: Model) {
  const [from, pick] = usePicked(answer, model);
  const picked = legal.length ? from : null;
  if (!picked) return { picked, pick, line: null };
  if (scene?.phase === "draw") return { picked, pick, line: DRAW_FIRST };
  return { picked, pick, line: pickedLine(picked, Object.keys(targets(legal, picked)).length > 0) };
}

function pickedLine(picked: string, canMove: boolean): Line {
  const lead = isSlot(picked)
    ? say(
        canMove ? "The {slot} pile is picked up." : "The {slot} pile has nowhere to go just now.",
        { slot: slotName(ENGLISH, picked) },
      )
    : say(canMove ? "{card} is picked up." : "{card} has nowhere to go just now.", {
        card: cardLabel(picked),
      });
  return canMove
    ? [lead, "Put it on a place that is lit, or choose it again to put it back."]
    : [lead, "Try it on a pile to see why, or pick another card."];
}

/** The answer to "What can I do?". */
export function ableLine(legal: string[]): Line {
  const froms = [
    ...new Set(legal.filter((move) => parts(move).to).map((move) => parts(move).from)),
  ];
  const cards = froms.filter((from) => !isSlot(from)).map(cardLabel);
  const piles = froms
    .filter(isSlot)
    .map((slot) => say("the {slot} pile", { slot: slotName(ENGLISH, slot) }));
  const options = [
    legal.includes("draw") && "draw a card",
    cards.length &&
      (cards.length > 7
        ? "play any card that is lit"
        : say("play {cards}", { cards: either(cards) })),
    piles.length && say("move {piles}", { piles: either(piles) }),
    legal.includes("end") && "end your turn",
  ].filter((option) => typeof option === "string");
  const [first = "", ...more] = options;
  const all = more.reduce((others, last) => say("{others}, or {last}", { others, last }), first);
  return ["You can:", say("{options}.", { options: all })];
}
