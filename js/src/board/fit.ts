const TOUCH = 44;
/** A name's width and a heading's height, in cells. */
export const NAME = 3;
const HEADING = 2.6;
const GAP = 12;
const SHORTEST_BLOCK = 8;

/**
 * A class goes in blocks side by side, so that all of it shows. Given a `height`, as on a
 * projector, cells take the largest size at which it fits.
 */
export function fit(rows: number, columns: number, width: number, height?: number) {
  const at = (cell: number) => {
    const across = Math.floor((width + GAP) / (cell * (columns + NAME) + GAP));
    const blocks = Math.max(1, Math.min(across, Math.ceil(rows / SHORTEST_BLOCK)));
    return { cell, across, perBlock: Math.max(1, Math.ceil(rows / blocks)) };
  };
  for (let cell = 72; height && cell >= 26; cell--) {
    const layout = at(cell);
    if (layout.across && cell * (layout.perBlock + HEADING) <= height) return layout;
  }
  return at(TOUCH);
}
