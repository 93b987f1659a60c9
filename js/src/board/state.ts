import type { Frame } from "../felt/reel";
import type { Linked } from "../shared/link";
import type { Parts } from "../shared/Prose";
import type { Mark, Notice, Scene } from "../shared/scene";

export interface BoardState extends Linked {
  notice: Notice | null;
}

export interface Row {
  id: number;
  name: string;
  status: "present" | "absent" | "not on roster";
  marks: Mark[];
  /** When the columns are lessons, the percentage of each that is done. */
  done: number[];
}

export interface Rule {
  code: string;
  words: string;
  times: number;
  pupils: number;
  who: [id: number, name: string, times: number][];
}

/** kcwidget/screens/board/grid.py builds most of this. */
export interface GridState {
  lessons: string[];
  /** Null when the columns are lessons. */
  lesson: number | null;
  hidden: boolean;
  stuck_first: boolean;
  page: number;
  pages: number;
  columns: { title: string; text: string; stuck: number }[];
  rows: Row[];
  here: number;
  absent: number;
  stuck: number;
  finished: number;
  rules: Rule[];
  folder: string;
  problems: string[];
  problem_count: number;
}

export interface Moment extends Frame {
  tone: string;
  codes: string[];
  wrong: string[];
  arrows: string[];
  chosen: string[];
}

/** kcwidget/screens/board/replay.py builds most of this. */
export interface ReplayState {
  pupil: number | null;
  name: string | null;
  lesson: number;
  step: number;
  /** The rule that it was opened for. */
  rule: string | null;
  marks: Mark[];
  text: Parts;
  choices: [choice: string, words: string][];
  scene: Scene | null;
  frames: Moment[];
}

export const count = (number: number, noun: string) =>
  `${number} ${noun}${number === 1 ? "" : "s"}`;
