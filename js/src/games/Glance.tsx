import { useState } from "preact/hooks";
import type { GamesIntents, SeatAtAGlance, TableAtAGlance } from "../protocol";
import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { Switch } from "../shared/Fields";
import type { Send } from "../shared/link";
import { cardCount } from "../shared/names";
import { Question } from "../shared/Question";
import { phrase, useWords } from "../shared/words";

const NOTES: Record<SeatAtAGlance["who"], string> = {
  here: "",
  bot: "",
  away: phrase("away", "beside a player's name"),
  handed: phrase("bot", "beside a player's name"),
};

interface Props {
  table: TableAtAGlance;
  number: number;
}

export function Glance({ table, number, onOpen }: Props & { onOpen(key: string): void }) {
  const words = useWords();
  const { say } = words;
  const { seats, mover, winners, stock } = table;
  return (
    <button
      type="button"
      class="kc-glance"
      data-over={mover == null || undefined}
      onClick={() => onOpen(table.key)}
    >
      <span class="kc-glance-head">
        <b>{say("Table {number}", { number })}</b>
        {mover == null ? say(phrase("Finished", "game")) : say("Stock: {stock}", { stock })}
      </span>
      {seats.map(({ name, cards, who }, seat) => (
        <span
          class="kc-glance-seat"
          data-who={who}
          data-won={winners.includes(seat) || undefined}
          aria-current={seat === mover}
        >
          <bdi title={name}>{name}</bdi>
          {winners.includes(seat) && (
            <em>
              {winners.length > 1
                ? say(phrase("tied", "beside a player's name"))
                : say(phrase("won", "beside a player's name"))}
            </em>
          )}
          {NOTES[who] && <em class="kc-glance-note">{say(NOTES[who])}</em>}
          <span>{cardCount(words, cards)}</span>
        </span>
      ))}
    </button>
  );
}

export function TableActions(props: Props & { send: Send<GamesIntents>; onClose(): void }) {
  const { say } = useWords();
  const { table, number, send, onClose } = props;
  const [ending, setEnding] = useState(false);
  const game = table.key;
  const isOver = table.mover == null;
  if (ending) {
    return (
      <Question
        asked={[
          say("End this game?"),
          say("Whoever has the fewest cards wins."),
          say(phrase("End it", "the game")),
          say("Play on"),
        ]}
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
          {!isOver && <Button onPress={() => setEnding(true)}>{say("End the game")}</Button>}
          <Button onPress={onClose}>{say("Close")}</Button>
          <Button primary onPress={() => send("project", { game })}>
            {say(phrase("Project it", "a table, on the classroom's screen"))}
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
        {say("A projected table shows nobody's hand.")}
      </div>
    </Dialog>
  );
}
