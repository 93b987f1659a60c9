// Made by js/write_types.py from kcwidget/screens, which explains each field.

export interface Frame {
  changes: Record<string, any>;
  line: [string, string];
  cut?: [string, string][][];
}

export interface Marks {
  arrows: string[];
  highlights: string[];
}

export interface Notice {
  line: [string, string];
  tone: "wrong" | "hint" | "error" | "good";
  places: string[];
}

export interface Play {
  kind: "show" | "task" | "choose" | "tap";
  text: any[];
  scene: Scene | null;
  cards: string[];
  heard: string;
  marks: Marks;
  told: Told;
  question: [string, string, string, string] | null;
  solved: boolean;
  legal: string[];
  choices: ([string, any[], boolean | null])[];
  moved: boolean;
}

export interface PlayerIntents {
  answer: { yes: boolean };
  back: undefined;
  choose: { given: string[] };
  go: { index: number };
  hint: undefined;
  menu: undefined;
  move: { move: string };
  next: undefined;
  open: { lesson: number };
  practice: { theme: string; level?: number | null };
  reset: undefined;
  retry: undefined;
  show: undefined;
  undo: undefined;
}

export interface PlayerParts {
  _state: PlayerState;
}

export interface PlayerState {
  revision: number;
  answered: string[];
  notice: Notice | null;
  screen: "step" | "finish" | "menu";
  visit: number;
  title: string;
  practice: boolean;
  puzzles_solved: number;
  index: number;
  steps: (["solved" | "with help" | "stuck" | "working" | "seen" | "not started", boolean])[];
  star: string;
  play: Play | null;
  next_title: string | null;
  lessons: ([string, string, (["solved" | "with help" | "stuck" | "working" | "seen" | "not started", boolean])[]])[];
  offers: string[];
  themes: string[];
  saving: [string, string] | null;
  learner: string | null;
  reel: Reel | null;
}

export interface Reel {
  id: number;
  frames: Frame[];
  opening: boolean;
}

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
  vacancy: "ends_turn" | "must_fill" | "may_fill" | "";
  played: string[];
  ascended: string[];
}

export interface Told {
  lead: string;
  prose: any[];
  tone: "" | "good" | "hint" | "wrong" | "lost";
  places: string[];
}
