import { expect, test } from "vitest";
import { decimal, percent } from "./numbers";
import { wordsFrom } from "./words";

test.each([
  ["en", "0.5", "50%"],
  ["fr", "0,5", "50 %"],
  ["qps", "0.5", "50%"],
  ["es-my-own", "0.5", "50%"],
])("a half in %s", (language, ...written) => {
  const words = wordsFrom({ language, messages: {}, forms: "" });
  expect([decimal(words, 0.5), percent(words, 0.5).replace(/\s/, " ")]).toEqual(written);
});
