import { expect, test } from "vitest";
import { cardName, findCards, slotName } from "./words";

test("cards are picked out of a sentence, and nothing else is", () => {
  expect(findCards("10♥ fits J♠, not I♥U").map(({ card }) => card)).toEqual([
    undefined,
    "10H",
    undefined,
    "JS",
    undefined,
  ]);
});

test("names", () => {
  expect([cardName("QD"), slotName("SW")]).toEqual(["Queen of diamonds", "southwest"]);
});
