// Where cards lie, as plain arithmetic on the room there is.

export const CARD_RATIO = 84 / 60;
/** The least that a finger needs, in pixels. */
export const TOUCH = 44;
/** As shares of a card's width: the usual step in a fan, and the least that shows an index. */
const STEP = 0.345;
const INDEX = 0.3;

export interface Point {
  x: number;
  y: number;
}

/** With a `height`, cards grow to fill it, as on a projector. */
export function cardWidth(width: number, height?: number): number {
  if (height) return Math.floor(Math.max(40, Math.min(width / 12, (height - 28) / 7.25)));
  return Math.floor(Math.max(40, Math.min(58, width / 11)));
}

/** The widest card with which a table, its bars and its buttons all fit a window of this height. */
export function widestToFit(windowHeight: number): number {
  return Math.floor(Math.max(40, (windowHeight - 256) / 6));
}

/** Each card's left edge in a pile. If they can't all be read, the middle folds and the ends stay. */
export function fan(count: number, room: number, card: number): number[] {
  const gaps = count - 1;
  const spare = room - card;
  if (gaps < 1) return count ? [0] : [];
  if (spare / gaps >= INDEX * card) {
    const step = Math.min(STEP * card, spare / gaps);
    return Array.from({ length: count }, (_, index) => index * step);
  }
  const [open, sliver] = [INDEX * card + 1, 1.5];
  const readable = Math.max(1, Math.floor((spare - gaps * sliver) / (open - sliver)));
  const folded = Math.max(0, spare - readable * open) / Math.max(1, gaps - readable);
  const lefts = [0];
  for (let gap = 0; gap < gaps; gap++) {
    const atAnEnd = gap < Math.ceil(readable / 2) || gap >= gaps - Math.floor(readable / 2);
    lefts.push((lefts[gap] ?? 0) + (atAnEnd ? open : folded));
  }
  return lefts;
}

/** Each card's corner in a hand, in as many overlapping rows as keep every card easy to touch. */
export function spread(count: number, room: number, card: number): Point[] {
  const least = Math.max(TOUCH, card * 0.45);
  const rows = Math.ceil(count / (Math.floor(Math.max(0, room - card) / least) + 1));
  const perRow = Math.ceil(count / rows);
  const step = Math.min(card * 1.13, (room - card) / Math.max(1, perRow - 1));
  const left = (room - card - step * (perRow - 1)) / 2;
  return Array.from({ length: count }, (_, index) => ({
    x: left + (index % perRow) * step,
    y: Math.floor(index / perRow) * Math.max(TOUCH, card * 0.7),
  }));
}

/** An element's corner within `root`, where it will rest once any animation is over. */
export function restingPlace(element: HTMLElement, root: HTMLElement): Point {
  const place = { x: 0, y: 0 };
  let node: HTMLElement | null = element;
  for (; node && node !== root; node = node.offsetParent as HTMLElement | null) {
    place.x += node.offsetLeft;
    place.y += node.offsetTop;
  }
  return place;
}
