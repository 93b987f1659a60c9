import { useState } from "preact/hooks";
import type { GamesIntents, SeatAtAGlance, TableAtAGlance } from "../protocol";
import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { Switch } from "../shared/Fields";
import type { Send } from "../shared/link";
import { cardCount } from "../shared/names";
import { Question } from "../shared/Question";
import { ENGLISH, say } from "../shared/words";

const NOTES: Record<SeatAtAGlance["who"], string> = {
  here: "",
  bot: "",
  away: "away",
  handed: "bot",
};

interface Props {
  table: TableAtAGlance;
  number: number;
}

export function Glance({ table, number, onOpen }: Props & { onOpen(key: string): void }) {
  const { seats, mover, winners, stock } = table;
  return (
    <button
      type="button"
      class="kc-glance"
      data-over={mover === null || undefined}
      onClick={() => onOpen(table.key)}
    >
      <span class="kc-glance-head">
        <b>{say("Table {number}", { number })}</b>
        {mover === null ? "Finished" : say("Stock: {stock}", { stock })}
      </span>
      {seats.map(({ name, cards, who }, seat) => (
        <span
          class="kc-glance-seat"
          data-who={who}
          data-won={winners.includes(seat) || undefined}
          aria-current={seat === mover}
        >
          <bdi title={name}>{name}</bdi>
          {winners.includes(seat) && <em>{winners.length > 1 ? "tied" : "won"}</em>}
          {NOTES[who] && <em class="kc-glance-note">{NOTES[who]}</em>}
          <span>{cardCount(ENGLISH, cards)}</span>
        </span>
      ))}
    </button>
  );
}

export function TableActions(props: Props & { send: Send<GamesIntents>; onClose(): void }) {
  const { table, number, send, onClose } = props;
  const [ending, setEnding] = useState(false);
  const game = table.key;
  const isOver = table.mover === null;
  if (ending) {
    return (
      <Question
        asked={["End this game?", "Whoever has the fewest cards wins.", "End it", "Play on"]}
        onAnswer={(yes) => {
          if (yes) send("end", { game });
          onClose();
        }}
      />
    );
  }
  return (
    <Dialog
      title={say("Table {number}", { number })}
      onClose={onClose}
      buttons={
        <>
          {!isOver && <Button onPress={() => setEnding(true)}>End the game</Button>}
          <Button onPress={onClose}>Close</Button>
          <Button primary onPress={() => send("project", { game })}>
            Project it
          </Button>
        </>
      }
    >
      <div class="kc-fields">
        {table.seats.map(
          ({ name, who }, seat) =>
            who !== "bot" &&
            !isOver && (
              <Switch
                on={who === "handed"}
                onChange={(on) => send("hand_over", { game, seat, on })}
              >
                {say("A bot plays for {name}", { name })}
              </Switch>
            ),
        )}
        A projected table shows nobody's hand.
      </div>
    </Dialog>
  );
}
