import type { Line, Marks, Scene } from "../shared/scene";

/** A turn's number, the chance of winning after it, and the best chance that it offered. */
export type Point = [turn: number, chance: number, best: number];

/** kcwidget/screens/table/reviewing.py builds this. */
export interface ReviewState {
  seat: number;
  closable: boolean;
  summary: string;
  /** One for each of the player's turns; none where chances aren't calibrated. */
  points: Point[];
  mistakes: [index: number, turn: number, cost: string][];
  turns: number;
  turn: {
    index: number;
    scene: Scene;
    legal: string[];
    marks: Marks;
    line: Line;
    tone: string;
    /** How many moves have been made in trying the turn again; null when just looking. */
    tried: number | null;
    showing_played: boolean;
  } | null;
}
