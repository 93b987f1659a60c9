import type { Reel } from "../felt/reel";
import type { Linked } from "../shared/link";
import type { Parts } from "../shared/Prose";
import type { Asked } from "../shared/Question";
import type { Marks, Notice, Scene } from "../shared/scene";

/** kcwidget/widgets/step_play.py builds this. */
export interface Play {
  kind: "show" | "task" | "choose" | "tap";
  text: Parts;
  scene: Scene | null;
  heard: string;
  marks: Marks;
  told: { lead: string; prose: Parts; tone: string; places: string[] };
  question: Asked | null;
  solved: boolean;
  legal: string[];
  /** Each choice, its words, and whether it proved right, once tried. */
  choices: [text: string, words: Parts, right: boolean | null][];
  /** Whether there is anything to take back; for a demonstration, anything to watch. */
  moved: boolean;
}

export type StepMark = "unseen" | "seen" | "new" | "tried" | "helped" | "solved";

/** kcwidget/widgets/journey.py builds most of this. */
export interface PlayerState extends Linked {
  screen: "step" | "finish" | "menu";
  /** Counts the steps opened. */
  visit: number;
  title: string;
  practice: boolean;
  index: number;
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
  save_error: string | null;
}

export function tally(steps: StepMark[]) {
  const count = (...marks: StepMark[]) => steps.filter((mark) => marks.includes(mark)).length;
  return {
    stars: count("solved"),
    possible: count("new", "tried", "helped", "solved"),
    done: count("seen", "helped", "solved"),
  };
}
