import { expect, test } from "vitest";
import { fit } from "./fit";

test("a class is split into as many blocks as there is room for", () => {
  expect(fit(30, 6, 850)).toMatchObject({ cell: 44, perBlock: 15 });
  expect(fit(30, 13, 850)).toMatchObject({ cell: 44, perBlock: 30 });
  expect(fit(5, 2, 850).perBlock).toBe(5);
});

test("on a projector, thirty pupils fit without scrolling", () => {
  const { cell, perBlock } = fit(30, 13, 960, 560);
  expect(cell).toBeGreaterThanOrEqual(24);
  expect(cell * (perBlock + 2)).toBeLessThan(560);
});
