import type { ReviewState } from "../protocol";
import type { Send } from "../table/state";

/** A clicker goes from turn to turn, and a second try has the table's keys. */
export function reviewByKey(event: KeyboardEvent, { turn, turns }: ReviewState, send: Send) {
  if (!turn || event.ctrlKey || event.metaKey || event.altKey) return;
  const go = (index: number) => index >= 0 && index < turns && send("review_turn", { index });
  const keys: Record<string, () => unknown> = {
    pageup: () => go(turn.index - 1),
    pagedown: () => go(turn.index + 1),
    u: () => turn.tried && send("review_undo"),
    e: () => turn.legal.length && send("review_move", { move: "end" }),
  };
  const action = keys[event.key.toLowerCase()];
  if (!action || (event.target as Element).matches("select")) return;
  event.preventDefault();
  if (!event.repeat) action();
}
