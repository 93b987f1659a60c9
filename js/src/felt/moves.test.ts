import { expect, test } from "vitest";
import { meaning, targets } from "./moves";

const legal = ["9H on E", "9H under W", "S to N", "end"];

test("a picked card or pile lights only its own targets", () => {
  expect(targets(legal, "9H")).toEqual({ E: "9H on E", W: "9H under W" });
  expect(targets(legal, "S")).toEqual({ N: "S to N" });
  expect(targets(legal, null)).toEqual({});
});

test("anywhere on a slot means its legal move, and otherwise a wrong try", () => {
  expect(meaning(legal, "9H", "W", false)).toBe("9H under W");
  expect(meaning(legal, "9H", "N", true)).toBe("9H under N");
  expect(meaning(legal, "S", "W", true)).toBe("S to W");
});
