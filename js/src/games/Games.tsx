import { useRef, useState } from "preact/hooks";
import { usePolling } from "../board/polling";
import type { GamesIntents, GamesParts, GamesState } from "../protocol";
import { Button } from "../shared/Button";
import { useChild } from "../shared/child";
import { Switch } from "../shared/Fields";
import { type Model, useLink, useTrait } from "../shared/link";
import { useWhile } from "../shared/passing";
import { useProjector } from "../shared/projector";
import { type Asked, Question } from "../shared/Question";
import { Status } from "../shared/Status";
import { plural, say } from "../shared/words";
import { Table } from "../table/Table";
import { Glance, TableActions } from "./Glance";
import { NextRound } from "./NextRound";
import { Standings } from "./Standings";
import "./games.css";

const START_AFRESH: Asked = [
  "Clear the standings?",
  "Any games still going are ended, and the next round is round 1.",
  "Clear them",
  "Keep them",
];

export function Games({ model }: { model: Model }) {
  const { state, send, trouble, isWaiting } = useLink<GamesState, GamesIntents>(model);
  const inner = useChild(model, state.child);
  const frame = useRef<HTMLDivElement>(null);
  usePolling(frame, () => send("refresh"), isWaiting, 1000);
  const back = (
    <>
      <b>{say("Table {number}", { number: state.projected })}</b>
      <Button onPress={() => send("project", { game: null })}>All tables</Button>
    </>
  );
  return (
    <div ref={frame} class="kc-games-frame">
      {state.child ? (
        <Table key={state.child} model={inner} extra={back} />
      ) : (
        <Overview model={model} link={{ state, send, trouble, isWaiting }} />
      )}
    </div>
  );
}

type Link = ReturnType<typeof useLink<GamesState, GamesIntents>>;

function Overview({ model, link: { state, send, trouble } }: { model: Model; link: Link }) {
  const root = useRef<HTMLElement>(null);
  const tables = useTrait<GamesParts["_tables"]>(model, "_tables");
  const standings = useTrait<GamesParts["_standings"]>(model, "_standings");
  const projector = useProjector(root);
  const [dialog, setDialog] = useWhile<"round" | "afresh">(state.round);
  const [opened, setOpened] = useState("");
  const { round, seated, late } = state;
  const going = tables.filter(({ mover }) => mover !== null).length;
  const openedAt = tables.findIndex(({ key }) => key === opened);
  const problem = state.notice?.line ?? (state.trouble ? (["", state.trouble] as const) : null);
  return (
    <section
      ref={root}
      class="kc-root kc-games"
      aria-label="The class's games"
      tabIndex={-1}
      data-projector={projector.on || undefined}
    >
      <div class="kc-bar">
        {round > 0 && (
          <>
            <b class="kc-title">{say("Round {round}", { round })}</b>
            <span role="status">
              {say("{done} of {all} finished", { done: tables.length - going, all: tables.length })}
            </span>
          </>
        )}
        <span class="kc-spacer" />
        <Switch on={state.free_play} onChange={(on) => send("free_play", { on })}>
          Free play
        </Switch>
        {round > 0 && (
          <>
            <Button pressed={!!standings} onPress={() => send("standings", { on: !standings })}>
              Standings
            </Button>
            <Button onPress={() => send("seat", { on: !seated })}>
              {seated ? "Back to lessons" : "Back to the games"}
            </Button>
            <Button primary={!going} onPress={() => setDialog("round")}>
              Next round
            </Button>
            {projector.button}
          </>
        )}
      </div>
      {trouble && <Status line={trouble} tone="error" />}
      {problem && (
        <Status line={[...problem]} tone="error">
          <Button onPress={() => send("dismiss")}>OK</Button>
        </Status>
      )}
      {round === 0 && (
        <div class="kc-no-round">
          <div class="kc-title">
            {plural("{count} pupil is here.", "{count} pupils are here.", state.here)}
          </div>
          Each plays on their own device, and a bot takes any empty seat.
          <div class="kc-bar">
            <Button primary onPress={() => send("play", { choices: state.choices })}>
              Seat the class
            </Button>
            <Button onPress={() => setDialog("round")}>Choose the tables and rules</Button>
          </div>
        </div>
      )}
      {round > 0 && standings && (
        <Standings rows={standings}>
          <Button onPress={() => setDialog("afresh")}>Clear the standings</Button>
        </Standings>
      )}
      {round > 0 && !standings && (
        <div class="kc-glances" data-waiting={!seated || undefined}>
          {tables.map((table, index) => (
            <Glance key={table.key} table={table} number={index + 1} onOpen={setOpened} />
          ))}
        </div>
      )}
      {late.length > 0 && (
        <Status line={["Joining the next round:", late.join(", ")]} tone="vacancy" />
      )}
      {tables[openedAt] && (
        <TableActions
          table={tables[openedAt]}
          number={openedAt + 1}
          send={send}
          onClose={() => setOpened("")}
        />
      )}
      {dialog === "round" && (
        <NextRound
          state={state}
          going={going}
          onPlay={(choices) => send("play", { choices })}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === "afresh" && (
        <Question
          asked={START_AFRESH}
          onAnswer={(yes) => (yes ? send("start_afresh") : setDialog(null))}
        />
      )}
    </section>
  );
}
