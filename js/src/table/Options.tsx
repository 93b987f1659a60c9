import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { Choice, Switch } from "../shared/Fields";
import type { Send, TableState } from "./state";

const HANDS = { own: "The player's own", all: "Everybody's", none: "Nobody's" };
const KEYS = [
  ["Tab, arrows", "Move between cards and places"],
  ["Enter, Space", "Pick up, put down"],
  ["Esc", "Put the card back"],
  ["D, E", "Draw, end the turn"],
  ["U, H, ?", "Undo, hint, what can I do?"],
  ["Page Up, Page Down", "Back, forward; with Shift, by turns"],
];

export function Options({
  state,
  send,
  onClose,
}: {
  state: TableState;
  send: Send;
  onClose(): void;
}) {
  return (
    <Dialog
      title="Options"
      onClose={onClose}
      buttons={
        <Button primary onPress={onClose}>
          Done
        </Button>
      }
    >
      <div class="kc-fields">
        <Switch on={state.coach} onChange={(on) => send("coach", { on })}>
          Coach: tell me before I miss cards
        </Switch>
        {state.role === "table" && (
          <Choice
            value={state.show_hands}
            options={HANDS}
            onChange={(hands) => send("show_hands", { hands: hands as keyof typeof HANDS })}
          >
            Hands to show
          </Choice>
        )}
      </div>
      <div class="kc-heading">Keys</div>
      <div class="kc-keys">
        {KEYS.flatMap(([keys, meaning]) => [<b>{keys}</b>, <span>{meaning}</span>])}
      </div>
    </Dialog>
  );
}
