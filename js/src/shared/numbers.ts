// Numbers as a language writes them: 0,5 and 50 % in French.
import type { Words } from "./words";

function format({ language }: Words, value: number, options?: Intl.NumberFormatOptions) {
  try {
    // A language that the browser doesn't know falls back on English, not on the system's own.
    return value.toLocaleString([language, "en"], options);
  } catch {
    return value.toLocaleString("en", options); // a catalogue's name may be no valid tag
  }
}

export const decimal = (words: Words, value: number) => format(words, value);
export const percent = (words: Words, share: number) => format(words, share, { style: "percent" });
