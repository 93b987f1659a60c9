import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardIntents } from "../protocol";
import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { Choice } from "../shared/Fields";
import { useDownload } from "../shared/files";
import { focusedIn } from "../shared/focus";
import { type Model, useLink, useTrait } from "../shared/link";
import { useProjector } from "../shared/projector";
import { Status } from "../shared/Status";
import type { Line } from "../shared/scene";
import { phrase, useWords, type Words } from "../shared/words";
import { Key } from "./Badge";
import { Grid } from "./Grid";
import { useHandedIn } from "./HandedIn";
import { Opened } from "./Opened";
import { Problems } from "./Problems";
import { usePolling } from "./polling";
import { Rules } from "./Rules";
import type { BoardState, GridState, ReplayState, Row } from "./state";
import "./board.css";
import "./replay.css";

function headline({ say, plural }: Words, { here, stuck, finished, absent }: GridState): Line {
  if (!here) return [say("Nobody has joined yet."), say("Pupils appear here as they start.")];
  const lead = stuck
    ? // Translators: {stuck} may be 1 or more, so avoid a word that agrees with it.
      plural("{stuck} of {count} pupil stuck.", "{stuck} of {count} pupils stuck.", here, { stuck })
    : plural("{count} pupil, nobody stuck.", "{count} pupils, nobody stuck.", here);
  // Translators: a number of pupils.
  const done = plural("{count} finished", "{count} finished", finished);
  // Translators: a number of pupils.
  const away = plural("{count} absent", "{count} absent", absent);
  // Translators: the gaps are "3 finished" and "2 absent".
  return [
    lead,
    absent ? say("{finished}, {absent}.", { finished: done, absent: away }) : `${done}.`,
  ];
}

export function Board({ model }: { model: Model }) {
  const words = useWords();
  const { say, plural } = words;
  const root = useRef<HTMLElement>(null);
  const { state, send, trouble: silence, isWaiting } = useLink<BoardState, BoardIntents>(model);
  const grid = useTrait<GridState>(model, "_grid");
  const replay = useTrait<ReplayState | null>(model, "_replay");
  const projector = useProjector(root);
  const [listing, setListing] = useState(false);
  const [saving, setSaving] = useState(false);
  const expectDownload = useDownload(state.download);
  const download = (ending: "csv" | "xlsx") => {
    expectDownload();
    send("download", { ending });
    setSaving(false);
  };
  usePolling(root, () => send("refresh"), isWaiting);

  const { lesson, lessons, stuck_first, page } = grid;
  const trouble = silence ?? state.notice?.line;
  const handedIn = useHandedIn({ receipt: state.receipt, hidden: grid.hidden, trouble, send });
  const look = (changes: object) => send("look", { lesson, stuck_first, page, ...changes });
  const open = (row: Row | null, column: number) => {
    if (lesson != null) send("open", { pupil: row?.id, lesson, step: column });
    else if (row) send("open", { pupil: row.id, lesson: column });
    else look({ lesson: column });
  };

  // Back from a replay, the keyboard carries on from the cell or name that opened it.
  const opener = useRef<HTMLElement | null>(null);
  const hadFocus = root.current && focusedIn(root.current); // before this render removes it
  useLayoutEffect(() => {
    if (!root.current || !hadFocus) return;
    if (replay) root.current.scrollIntoView({ block: "nearest" });
    else (opener.current?.isConnected ? opener.current : root.current).focus();
  }, [!replay]);
  // After the projector button too, a clicker's keys must reach the replay.
  useLayoutEffect(() => {
    if (root.current && focusedIn(root.current)) {
      root.current.querySelector<HTMLElement>(".kc-attempts")?.focus({ preventScroll: true });
    }
  }, [projector.on]);

  return (
    <section
      ref={root}
      class="kc-root kc-class"
      aria-label={say("Class report")}
      tabIndex={-1}
      {...handedIn.target}
      data-projector={projector.on || undefined}
      onKeyDown={(event) => event.key === "Escape" && replay && send("close")}
    >
      <div class="kc-bar kc-class-bar">
        {(replay || (lesson != null && lessons.length > 1)) && (
          <Button key="back" onPress={() => (replay ? send("close") : look({ lesson: null }))}>
            {replay ? say("Back to the class") : say("All lessons")}
          </Button>
        )}
        {replay || lessons.length === 1 ? (
          <b class="kc-class-title">
            {replay?.name && (
              <>
                <bdi>{replay.name}</bdi> ·{" "}
              </>
            )}
            {replay
              ? say("{lesson}, step {step}", {
                  lesson: lessons[replay.lesson] ?? "",
                  step: replay.step + 1,
                })
              : lessons[0]}
          </b>
        ) : (
          <Choice
            label={say("Lesson")}
            value={`#${lesson ?? ""}`}
            options={{
              "#": say("All lessons"),
              ...Object.fromEntries(lessons.map((title, at) => [`#${at}`, `${at + 1}. ${title}`])),
            }}
            onChange={(value) => look({ lesson: value === "#" ? null : Number(value.slice(1)) })}
          />
        )}
        <span class="kc-spacer" />
        {!replay && grid.problem_count > 0 && (
          <Button key="problems" onPress={() => setListing(true)}>
            {plural("{count} problem", "{count} problems", grid.problem_count)}
          </Button>
        )}
        {!replay && (
          <Button
            key="order"
            pressed={stuck_first}
            onPress={() => look({ stuck_first: !stuck_first, page: 0 })}
          >
            {say("Stuck first")}
          </Button>
        )}
        {!replay && handedIn.button}
        {!replay && (
          <Button key="download" onPress={() => setSaving(true)}>
            {say("Download marks")}
          </Button>
        )}
        <Button
          key="hide"
          pressed={grid.hidden}
          onPress={() => send("hide", { hidden: !grid.hidden })}
        >
          {say("Hide names")}
        </Button>
        {projector.button}
      </div>
      {trouble && <Status line={trouble} tone="error" />}
      {replay && <Opened replay={replay} state={state} hidden={grid.hidden} send={send} />}
      {/* Hidden, not removed, so that it keeps its place for the way back. */}
      <div
        class="kc-overview"
        hidden={!!replay}
        onFocusIn={(event) => {
          opener.current = event.target as HTMLElement;
        }}
      >
        <Status line={headline(words, grid)}>
          <Key />
        </Status>
        {grid.rows.length > 0 ? (
          <div class="kc-class-body">
            <div class="kc-class-marks">
              <Grid grid={grid} onOpen={open} />
              {grid.pages > 1 && (
                <div class="kc-bar kc-pages">
                  <Button rapid off={!page} onPress={() => look({ page: page - 1 })}>
                    {say(phrase("Previous", "page"))}
                  </Button>
                  {say("Page {page} of {pages}", { page: page + 1, pages: grid.pages })}
                  <Button
                    rapid
                    off={page + 1 === grid.pages}
                    onPress={() => look({ page: page + 1 })}
                  >
                    {say(phrase("Next", "page"))}
                  </Button>
                </div>
              )}
            </div>
            <Rules grid={grid} onOpen={(pupil, code) => send("rule", { pupil, code })} />
          </div>
        ) : (
          <p class="kc-watching">
            {grid.folder
              ? say("Watching {folder}", { folder: grid.folder })
              : say("Watching the results folder")}
          </p>
        )}
      </div>
      {saving && (
        <Dialog
          title={say("Download marks")}
          onClose={() => setSaving(false)}
          buttons={
            <>
              <Button onPress={() => setSaving(false)}>{say("Cancel")}</Button>
              <Button onPress={() => download("csv")}>{say("CSV")}</Button>
              <Button primary onPress={() => download("xlsx")}>
                {say("Excel (xlsx)")}
              </Button>
            </>
          }
        >
          {say("One row for each pupil, by name, with a total and a percentage for each lesson.")}
        </Dialog>
      )}
      {listing && <Problems grid={grid} onClose={() => setListing(false)} />}
      {handedIn.list}
    </section>
  );
}
