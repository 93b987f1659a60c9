import { expect, test } from "vitest";
import { tellingPieces } from "./names";

const split = (...names: string[]) => names.map((name) => tellingPieces(name, names).join("|"));

test("names that differ early, or are short, stay whole", () => {
  const names = ["Alexandria Brown", "Alberta Brown", "Maria", "Mario"];
  expect(split(...names)).toEqual(names);
});

test("a piece starts at every place where two names part", () => {
  expect(split("Alexandria Smith A", "Alexandria Smith B", "Alexandria Jones A")).toEqual([
    "Alexandria |Smith |A",
    "Alexandria |Smith |B",
    "Alexandria |Jones A",
  ]);
  expect(split("Christopher", "Christopher 2")).toEqual(["Christopher", "Christopher| 2"]);
});

test("an accent stays with its letter", () => {
  expect(split("Anna-Rene\u0301", "Anna-Rene")).toEqual(["Anna-Ren|e\u0301", "Anna-Ren|e"]);
});
