// The front end's own words for cards and places. Sentences about the rules come from Python.
import { isRed, rankOf, suitOf } from "./scene";

const SUITS: Record<string, [symbol: string, name: string]> = {
  S: ["♠", "spades"],
  H: ["♥", "hearts"],
  D: ["♦", "diamonds"],
  C: ["♣", "clubs"],
};
const RANKS: Record<string, string> = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };
const POINTS: Record<string, string> = { N: "north", E: "east", S: "south", W: "west" };

export const slotName = (slot: string) => [...slot].map((point) => POINTS[point]).join("");
export const cardLabel = (card: string) => rankOf(card) + SUITS[suitOf(card)]?.[0];
export const cardName = (card: string) =>
  `${RANKS[rankOf(card)] ?? rankOf(card)} of ${SUITS[suitOf(card)]?.[1]}`;
export const cardAndColor = (card: string) => `${cardName(card)}, ${isRed(card) ? "red" : "black"}`;
export const cardCount = (count: number) => `${count} card${count === 1 ? "" : "s"}`;

/** A sentence in pieces, with each card that it mentions (`10♥`) picked out (`10H`). */
export function findCards(sentence: string): { text: string; card?: string }[] {
  return sentence.split(/(\b(?:10|[2-9AJQK])[♠♥♦♣])/).map((text, index) => {
    const suit = Object.keys(SUITS).find((letter) => SUITS[letter]?.[0] === text.slice(-1));
    return index % 2 ? { text, card: text.slice(0, -1) + suit } : { text };
  });
}
