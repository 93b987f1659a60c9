import { expect, test } from "vitest";
import { phrase, wordsFrom } from "../words";
import { proseText, scriptOf } from "./script";

const english = wordsFrom();
const spanish = wordsFrom({
  language: "es",
  forms: "",
  messages: {
    "{rank} of {suit}": ["{rank} de {suit}"],
    [phrase("hearts", "in a card's name")]: ["corazones"],
  },
});
const said = (...texts: string[]) => scriptOf(english, texts).map(({ text }) => text);

test.each([
  ["Put 9♥ on 10♣.", "Put 9 of hearts on 10 of clubs."],
  ["Play Q♦ J♠ A♥", "Play Queen of diamonds, Jack of spades, Ace of hearts"],
  ["♥ and ♦ are red.", "hearts and diamonds are red."],
  ["Well **done** ✓ 🎉👍🏽.", "Well done."],
  ["south → north · 50% of 2 + 2", "south, north, 50% of 2 + 2"],
])("%s is said in words", (shown, spoken) => {
  expect(said(shown)).toEqual([spoken]);
});

test("each sentence is apart, with its closing quote, and nothing empty is said", () => {
  expect(said("", "No! Press “Next.” Is it 0.5, e.g. half? 9♥ fits.", "✗")).toEqual([
    "No!",
    "Press “Next.”",
    "Is it 0.5, e.g. half?",
    "9 of hearts fits.",
  ]);
  expect(said("« Bravo ! » À toi. ¿Y ahora?")).toEqual(["« Bravo ! »", "À toi.", "¿Y ahora?"]);
});

test("an endless sentence is cut between words, and none is lost", () => {
  const text = "one card after another, ".repeat(30).trim();
  const pieces = said(text);
  expect(Math.max(...pieces.map((piece) => piece.length))).toBeLessThanOrEqual(181);
  expect(pieces.join(" ")).toBe(text);
});

test("paragraphs and items are apart, and stress is not", () => {
  const text = proseText([
    ["p", ["Two ", ["strong", ["rules"]], " hold"]],
    ["ul", ["lower", "other color"].map((item) => ["li", [item]])],
  ]);
  expect(said(text)).toEqual(["Two rules hold", "lower", "other color"]);
});

test("a lesson in a third language brings its own names for cards", () => {
  const cardNames = {
    "Queen of {suit}": ["dame de {suit}"],
    "in a card's name\x04hearts": ["cœur"],
  };
  expect(scriptOf(spanish, [{ text: "Joue Q♥.", language: "fr", cardNames }])).toEqual([
    { text: "Joue dame de cœur.", language: "fr" },
  ]);
});

test("a card is named in the language of the text around it", () => {
  expect(scriptOf(spanish, [{ text: "Play 9♥.", language: "en" }, "Juega 9♥."])).toEqual([
    { text: "Play 9 of hearts.", language: "en" },
    { text: "Juega 9 de corazones.", language: "es" },
  ]);
});
