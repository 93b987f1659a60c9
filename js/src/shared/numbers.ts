// Numbers as a language writes them: 0,5 and 50 % in French.
import type { Words } from "./words";

// A language that the browser doesn't know falls back on English, not on the system's own.
const format = ({ language }: Words, value: number, options?: Intl.NumberFormatOptions) =>
  value.toLocaleString([language, "en"], options);

export const decimal = (words: Words, value: number) => format(words, value);
export const percent = (words: Words, share: number) => format(words, share, { style: "percent" });
