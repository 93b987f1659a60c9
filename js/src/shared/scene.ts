/** What some seats can see. kcwidget/display/scene.py builds it, and explains each field. */
export interface Scene {
  names: string[];
  counts: number[];
  mover: number;
  viewer: number | null;
  hand: string[];
  others: string[][];
  piles: Record<string, string[]>;
  stock: number;
  phase: "draw" | "play" | "closing" | "over";
  closing: string | null;
  twist: string[];
  /** Empty until the course has taught filling. */
  vacancy: "ends_turn" | "must_fill" | "may_fill" | "";
  played: string[];
  ascended: string[];
}

/** A short lead, shown in bold, and the rest. */
export type Line = [string, string];

/** Something to say about the last try, and what to point at. */
export interface Notice {
  line: Line;
  tone: "wrong" | "hint" | "error" | "good";
  places: string[];
}

export type Mark = "solved" | "with help" | "stuck" | "working" | "seen" | "not started";

export interface Marks {
  arrows: string[];
  highlights: string[];
}

export const NO_MARKS: Marks = { arrows: [], highlights: [] };
export const GRID = ["NW", "N", "NE", "W", "stock", "E", "SW", "S", "SE"];
export const isCorner = (slot: string) => slot.length === 2;
export const rankOf = (card: string) => card.slice(0, -1);
export const suitOf = (card: string) => card.slice(-1);
export const isRed = (card: string) => "HD".includes(suitOf(card));
export const vacancies = (scene: Scene) =>
  [..."NESW"].filter((side) => !scene.piles[side]?.length).length;
