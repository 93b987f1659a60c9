import { expect, test } from "vitest";
import { cardName, findCards, slotName } from "./names";
import { wordsFrom } from "./words";

const english = wordsFrom();
const { say, plural } = english;

test("cards are picked out of a sentence, and nothing else is", () => {
  expect(findCards("10♥ fits J♠, not I♥U").map(({ card }) => card)).toEqual([
    undefined,
    "10H",
    undefined,
    "JS",
    undefined,
  ]);
});

test("what fills a gap stays text", () => {
  expect(say("{name} has {card}.", { name: "$& {card}", card: "4♠" })).toBe("$& {card} has 4♠.");
});

test("only one is singular", () => {
  const said = [0, 1, 2].map((count) => plural("{count} card", "{count} cards", count));
  expect(said).toEqual(["0 cards", "1 card", "2 cards"]);
});

test("names", () => {
  expect([cardName(english, "QD"), slotName(english, "SW")]).toEqual([
    "Queen of diamonds",
    "southwest",
  ]);
});
