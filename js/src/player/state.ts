import type { Reel } from "../felt/reel";
import type { Linked } from "../shared/link";
import type { Parts } from "../shared/Prose";
import type { Asked } from "../shared/Question";
import type { Line, Mark, Marks, Notice, Scene } from "../shared/scene";

/** kcwidget/screens/player/step_play.py builds this. */
export interface Play {
  kind: "show" | "task" | "choose" | "tap";
  text: Parts;
  scene: Scene | null;
  heard: string;
  marks: Marks;
  /** Shown in place of a table. */
  cards: string[];
  told: { lead: string; prose: Parts; tone: string; places: string[] };
  question: Asked | null;
  solved: boolean;
  legal: string[];
  /** Each choice, its words, and whether it proved right, once tried. */
  choices: [text: string, words: Parts, right: boolean | null][];
  /** Whether there is anything to take back; for a demonstration, anything to watch. */
  moved: boolean;
}

/** A step's mark, and whether it can earn a star. */
export type StepMark = [mark: Mark, scored: boolean];

/** kcwidget/screens/player/journey.py builds most of this. */
export interface PlayerState extends Linked {
  screen: "step" | "finish" | "menu";
  /** Counts the steps opened. */
  visit: number;
  title: string;
  practice: boolean;
  puzzles_solved: number;
  index: number;
  /** How to earn this step's star, while that can be done. */
  star: string;
  steps: StepMark[];
  play: Play | null;
  reel: Reel | null;
  notice: Notice | null;
  next_title: string | null;
  lessons: [title: string, summary: string, steps: StepMark[]][];
  /** The themes worth practicing, and all of them. */
  offers: string[];
  themes: string[];
  learner: string | null;
  /** What is wrong with the saved work. */
  saving: Line | null;
}

export const isDone = ([mark]: StepMark) => ["solved", "with help", "seen"].includes(mark);

export const tally = (steps: StepMark[]) => ({
  stars: steps.filter(([mark]) => mark === "solved").length,
  possible: steps.filter(([, scored]) => scored).length,
  done: steps.filter(isDone).length,
});
