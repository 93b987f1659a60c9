// The places that hold cards, and the editor's words for them.
import { isCorner, type Line } from "../shared/scene";
import { cardCount, cardLabel, slotName } from "../shared/words";
import type { Draft } from "./state";

export const handOf = (seat: number) => `hand ${seat + 1}`;

export function kindOf(place: string) {
  if (place === "stock") return "stock";
  if (place.startsWith("hand")) return "hand";
  return isCorner(place) ? "corner" : "side";
}

/** `west`, `stock` or `Player 1`. */
export function titleOf(place: string): string {
  const kind = kindOf(place);
  if (kind === "hand") return place.replace("hand", "Player");
  return kind === "stock" ? place : slotName(place);
}

/** `the west` or `Player 1's hand`. */
export const nameOf = (place: string) =>
  kindOf(place) === "hand" ? `${titleOf(place)}'s hand` : `the ${titleOf(place)}`;

export const placeOf = ({ placed }: Draft, card: string) =>
  Object.keys(placed).find((place) => placed[place]?.includes(card));

export function advice(draft: Draft, place: string): Line {
  const lead = `Tap cards to put them in ${nameOf(place)}.`;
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
  return [cards, dealt && `${cardCount(dealt)} to be dealt`].filter(Boolean).join(", ") || "empty";
}
