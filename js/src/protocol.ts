// Made by js/write_types.py from kcwidget/screens, which explains each field.

export interface BoardIntents {
  close: undefined;
  dismiss: undefined;
  hide: { hidden: boolean };
  look: { lesson: number | null; stuck_first: boolean; page: number };
  open: { lesson: number; pupil?: number | null; step?: number | null };
  refresh: undefined;
  rule: { pupil: number; code: string };
}

export interface BoardParts {
  _state: BoardState;
  _grid: GridState;
  _replay: ReplayState | null;
  _bookmark: Looking;
}

export interface BoardState {
  revision: number;
  answered: string[];
  notice: Notice | null;
  news: Notice | null;
}

export interface BrokenRule {
  code: string;
  words: string;
  times: number;
  pupils: number;
  who: [number, string, number][];
}

export interface Frame {
  changes: Record<string, any>;
  line: [string, string];
  cut?: [string, string][][];
}

export interface GridColumn {
  title: string;
  text: string;
  stuck: number;
}

export interface GridRow {
  id: number;
  name: string;
  status: "present" | "absent" | "not on roster";
  marks: ("solved" | "with help" | "stuck" | "working" | "seen" | "not started")[];
  done: number[];
}

export interface GridState {
  lesson: number | null;
  hidden: boolean;
  stuck_first: boolean;
  page: number;
  lessons: string[];
  pages: number;
  columns: GridColumn[];
  rows: GridRow[];
  here: number;
  absent: number;
  stuck: number;
  finished: number;
  rules: BrokenRule[];
  folder: string;
  problems: string[];
  problem_count: number;
}

export interface Looking {
  lesson: number | null;
  hidden: boolean;
  stuck_first: boolean;
  page: number;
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

export interface ReplayFrame {
  changes: Record<string, any>;
  line: [string, string];
  cut?: [string, string][][];
  tone: string;
  codes: string[];
  wrong: string[];
  arrows: string[];
  chosen: string[];
}

export interface ReplayState {
  text: any[];
  choices: [string, string][];
  scene: Scene | null;
  frames: ReplayFrame[];
  pupil: number | null;
  name: string | null;
  lesson: number;
  step: number;
  rule: string | null;
  marks: ("solved" | "with help" | "stuck" | "working" | "seen" | "not started")[];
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
