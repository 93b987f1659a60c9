const TOUCH = 44;
/** In cells. */
const HEADING = 2.6;
const GAP = 12;
const SHORTEST_BLOCK = 8;

/**
 * A class goes in blocks side by side, so that all of it shows. Given a `height`, as on a
 * projector, cells take the largest size at which it fits.
 */
export function fit(rows: number, columns: number, width: number, height?: number) {
  const at = (cell: number) => {
    const name = Math.max(100, 2.4 * cell);
    const across = Math.floor((width + GAP) / (name + cell * columns + GAP));
    const blocks = Math.max(1, Math.min(across, Math.ceil(rows / SHORTEST_BLOCK)));
    // Names take what is left, up to a point.
    const spare = (width + GAP) / blocks - GAP - cell * columns;
    const nameWidth = Math.floor(Math.max(name, Math.min(spare, 4.5 * cell)));
    return { cell, nameWidth, across, perBlock: Math.max(1, Math.ceil(rows / blocks)) };
  };
  for (let cell = 72; height && cell >= 24; cell--) {
    const layout = at(cell);
    if (layout.across && cell * (layout.perBlock + HEADING) <= height) return layout;
  }
  return at(TOUCH);
}
