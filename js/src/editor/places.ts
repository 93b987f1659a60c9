// The places that hold cards, and the editor's words for them.

import { cardLabel, slotName } from "../shared/names";
import { isCorner, type Line } from "../shared/scene";
import { ENGLISH, plural, say } from "../shared/words";
import type { Draft } from "./state";

export const handOf = (seat: number) => `hand ${seat + 1}`;
const playerOf = (hand: string) => ({ seat: hand.slice("hand ".length) });

export function kindOf(place: string) {
  if (place === "stock") return "stock";
  if (place.startsWith("hand")) return "hand";
  return isCorner(place) ? "corner" : "side";
}

/** `west`, `stock` or `Player 1`. */
export function titleOf(place: string): string {
  const kind = kindOf(place);
  if (kind === "hand") return say("Player {seat}", playerOf(place));
  return kind === "stock" ? "stock" : slotName(ENGLISH, place);
}

/** `the west` or `Player 1's hand`. */
export function nameOf(place: string): string {
  const kind = kindOf(place);
  if (kind === "hand") return say("Player {seat}'s hand", playerOf(place));
  return kind === "stock" ? "the stock" : say("the {slot}", { slot: slotName(ENGLISH, place) });
}

export const placeOf = ({ placed }: Draft, card: string) =>
  Object.keys(placed).find((place) => placed[place]?.includes(card));

export function advice(draft: Draft, place: string): Line {
  const lead = say("Tap cards to put them in {place}.", { place: nameOf(place) });
  if (kindOf(place) === "stock") {
    const rest = draft.rest_in_stock ? "The first is drawn first." : "Unused ones are out of play.";
    return [lead, rest];
  }
  if (draft.placed[place]?.length) return [lead, "Tap one again to take it back."];
  return [lead, "Or choose another place on the table."];
}

/** A place's contents, for screen readers. */
export function contents(draft: Draft, place: string): string {
  const cards = draft.placed[place]?.map(cardLabel).join(", ");
  const dealt = draft.dealt[place] ?? 0;
  if (kindOf(place) === "side") return cards === undefined ? "any card" : cards || "vacancy";
  const toCome = dealt && plural("{count} card to be dealt", "{count} cards to be dealt", dealt);
  return [cards, toCome].filter(Boolean).join(", ") || "empty";
}
