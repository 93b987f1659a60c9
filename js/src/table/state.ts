import type { Linked } from "../shared/link";
import type { Line, Notice, Scene } from "../shared/scene";

/** kcwidget/widgets/table_state.py builds this. */
export interface TableState extends Linked {
  scene: Scene;
  legal: string[];
  line: Line;
  /** The last move, in words. */
  heard: string;
  notice: Notice | null;
  result: Line | null;
  question: [title: string, text: string, yes: string, no: string] | null;
  /** Who must take the screen before their hand is shown. */
  cover: string | null;
  bot_waits: boolean;
  can_undo: boolean;
  looking_back: boolean;
  step: number;
  last_step: number;
  turn_starts: number[];
}
