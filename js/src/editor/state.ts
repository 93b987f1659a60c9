import type { Linked } from "../shared/link";
import type { Notice } from "../shared/scene";
import type { Rules } from "../table/RuleSwitches";

/** kcwidget/screens/editor/state.py builds this. A place is a slot, `stock` or `hand 1`. */
export interface Draft {
  /** A side or a hand that is missing here is left to be dealt. */
  placed: Record<string, string[]>;
  /** How many more cards each place will be dealt. */
  dealt: Record<string, number>;
  rest_in_stock: boolean;
  players: number;
  seat: number;
  drawn: boolean;
  /** How far the turn has come, if the position was opened past its start. */
  stage: string | null;
  rules: Rules;
  problems: { place: string; cards: string[]; text: string }[];
  /** Null while there are problems. */
  code: string | null;
  can_undo: boolean;
}

export interface EditorState extends Linked {
  /** Null while the position is being played. */
  editor: Draft | null;
  notice: Notice | null;
  /** The answer to the last `make_step`. `goal` is the one taken when none is given. */
  made_step: { toml: string; problem: string; goal: string } | null;
}
