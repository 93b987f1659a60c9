import type { ReviewState } from "../review/state";
import type { Linked } from "../shared/link";
import type { Asked } from "../shared/Question";
import type { Line, Marks, Notice, Scene } from "../shared/scene";
import type { Clause } from "./RuleSheet";
import type { Rules } from "./RuleSwitches";
import type { Span } from "./stepping";

/** kcwidget/screens/table/state.py builds this. */
export interface TableState extends Linked, Span {
  scene: Scene;
  legal: string[];
  line: Line;
  /** The last move, in words. */
  heard: string;
  notice: Notice | null;
  marks: Marks & { caption: string | null };
  result: Line | null;
  /** Points so far, when score is kept, and whether another deal is due. */
  totals: number[] | null;
  more_deals: boolean;
  question: Asked | null;
  /** Who must take the screen before their hand is shown. */
  cover: string | null;
  bot_waits: boolean;
  can_undo: boolean;
  looking_back: boolean;
  /** Counts the games that this table has shown. */
  deal: number;
  review: ReviewState | null;
  coach: boolean;
  show_hands: string;
}

export interface Choices {
  /** Each seat's name and bot; a person has none. */
  seats: [name: string, bot: string][];
  rules: Rules;
  scoring: boolean;
}

/** kcwidget/screens/table/new_game.py builds this. */
export interface Menu {
  choices: Choices;
  bots: string[];
  presets: Record<string, Rules>;
  sheet: Clause[];
}
