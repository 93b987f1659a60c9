/** Names this short are never cut, and this much of a long one always shows. */
const WHOLE = 7;
const SHOWN = 4;

const letters = (name: string) => name.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];

/**
 * A name, split wherever it parts from another that begins the same way. If each piece is cut
 * short at its own end, what is left still tells them apart: "Alexa… B" and "Alexa… K".
 */
export function tellingPieces(name: string, names: string[]): string[] {
  const own = letters(name);
  if (own.length <= WHOLE) return [name];
  const partings = names
    .map(letters)
    .map((other) => own.findIndex((letter, index) => letter !== other[index]))
    .filter((index) => index >= SHOWN);
  const starts = [...new Set([0, ...partings])].sort((a, b) => a - b);
  return starts.map((start, index) => own.slice(start, starts[index + 1]).join(""));
}
