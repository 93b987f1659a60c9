const TOUCH = 44;
const SMALLEST = 24;
/** In cells, though lessons' titles need this many pixels at any size. */
const [HEADING, LOWEST_HEADING] = [2.6, 96];
const [NARROWEST_NAME, WHOLE_NAME] = [100, 150];
const GAP = 12;
const SHORTEST_BLOCK = 8;

/**
 * A class goes in blocks side by side, so that all of it shows. Given a `height`, as on a
 * projector, cells take the largest size at which it fits.
 */
export function fit(rows: number, columns: number, width: number, height?: number) {
  const at = (cell: number, narrowest = NARROWEST_NAME) => {
    const name = Math.max(narrowest, 2.4 * cell);
    const across = Math.floor((width + GAP) / (name + cell * columns + GAP));
    const blocks = Math.max(1, Math.min(across, Math.ceil(rows / SHORTEST_BLOCK)));
    // Names take what is left, up to a point.
    const spare = (width + GAP) / blocks - GAP - cell * columns;
    const nameWidth = Math.floor(Math.max(name, Math.min(spare, Math.max(190, 4.5 * cell))));
    const perBlock = Math.max(1, Math.ceil(rows / blocks));
    const needs = cell * perBlock + Math.max(LOWEST_HEADING, HEADING * cell);
    return { cell, nameWidth, across, perBlock, needs };
  };
  for (const narrowest of [WHOLE_NAME, NARROWEST_NAME]) {
    for (let cell = 72; height && cell >= SMALLEST; cell--) {
      const layout = at(cell, narrowest);
      if (layout.across && layout.needs <= height) return layout;
    }
  }
  return at(TOUCH);
}

/** The least height that shows everybody. */
export function leastHeight(rows: number, columns: number, width: number): number {
  const blocks = Math.max(
    1,
    Math.floor((width + GAP) / (NARROWEST_NAME + SMALLEST * columns + GAP)),
  );
  const perBlock = Math.ceil(rows / Math.min(blocks, Math.ceil(rows / SHORTEST_BLOCK) || 1));
  return SMALLEST * perBlock + LOWEST_HEADING;
}
