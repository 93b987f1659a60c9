// The front end's own words for cards and places. Sentences about the rules come from Python.
import { rankOf, suitOf } from "./scene";

type Gaps = Record<string, string | number>;

/** A sentence is one literal with named gaps, such as `{card}`. */
export const say = (sentence: string, gaps: Gaps) =>
  sentence.replace(/\{(\w+)\}/g, (gap, name) => String(gaps[name] ?? gap));

/** The sentence that suits a number, which also fills its gap `{count}`. */
export const plural = (one: string, many: string, count: number, gaps: Gaps = {}) =>
  say(count === 1 ? one : many, { count, ...gaps });

const SUITS: Record<string, [symbol: string, name: string, withColor: string]> = {
  S: ["♠", "{rank} of spades", "{rank} of spades, black"],
  H: ["♥", "{rank} of hearts", "{rank} of hearts, red"],
  D: ["♦", "{rank} of diamonds", "{rank} of diamonds, red"],
  C: ["♣", "{rank} of clubs", "{rank} of clubs, black"],
};
const RANKS: Record<string, string> = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };
const SLOTS: Record<string, string> = {
  N: "north",
  E: "east",
  S: "south",
  W: "west",
  NE: "northeast",
  SE: "southeast",
  SW: "southwest",
  NW: "northwest",
};

const withRank = (card: string, name = "{rank}") =>
  say(name, { rank: RANKS[rankOf(card)] ?? rankOf(card) });

export const slotName = (slot: string) => SLOTS[slot] ?? slot;
export const cardLabel = (card: string) => rankOf(card) + SUITS[suitOf(card)]?.[0];
export const cardName = (card: string) => withRank(card, SUITS[suitOf(card)]?.[1]);
export const cardAndColor = (card: string) => withRank(card, SUITS[suitOf(card)]?.[2]);
/** As a label on its own. */
export const cardCount = (count: number) => plural("{count} card", "{count} cards", count);

/** A sentence in pieces, with each card that it mentions (`10♥`) picked out (`10H`). */
export function findCards(sentence: string): { text: string; card?: string }[] {
  return sentence.split(/(\b(?:10|[2-9AJQK])[♠♥♦♣])/).map((text, index) => {
    const suit = Object.keys(SUITS).find((letter) => SUITS[letter]?.[0] === text.slice(-1));
    return index % 2 ? { text, card: text.slice(0, -1) + suit } : { text };
  });
}
