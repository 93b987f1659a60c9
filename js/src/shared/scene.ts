import type { Marks, Notice, PlayerState, Scene } from "../protocol";
import type { Words } from "./words";

export type { Marks, Notice, Scene };

/** A short lead, shown in bold, and the rest. */
export type Line = Notice["line"];

/** For a line of two `phrase`s. */
export const sayLine = ({ say }: Words, [lead, rest]: Line): Line => [say(lead), say(rest)];

export type Mark = PlayerState["steps"][number][0];

export const NO_MARKS: Marks = { arrows: [], highlights: [] };
export const GRID = ["NW", "N", "NE", "W", "stock", "E", "SW", "S", "SE"];
export const isCorner = (slot: string) => slot.length === 2;
export const rankOf = (card: string) => card.slice(0, -1);
export const suitOf = (card: string) => card.slice(-1);
export const isRed = (card: string) => "HD".includes(suitOf(card));
export const vacancies = (scene: Scene) =>
  [..."NESW"].filter((side) => !scene.piles[side]?.length).length;
