import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("null is never told from undefined, since JupyterLite leaves out a key whose value is None", () => {
  const sources = readdirSync("src", { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const strict = sources.filter((name) => /[!=]== null/.test(readFileSync(`src/${name}`, "utf8")));
  expect(sources.length).toBeGreaterThan(100);
  expect(strict).toEqual([]);
});
