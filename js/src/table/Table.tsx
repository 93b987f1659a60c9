import { Felt } from "../felt/Felt";
import { usePicking } from "../felt/picking";
import { type Reel, useReel } from "../felt/reel";
import { Seats } from "../felt/Seats";
import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { type Model, useLink, useTrait } from "../shared/link";
import { Status } from "../shared/Status";
import { Cut, Result } from "./Banners";
import { hasVacancy, Phases } from "./Phases";
import type { TableState } from "./state";
import "./table.css";

export function Table({ model }: { model: Model }) {
  const { state, send, trouble } = useLink<TableState>(model);
  const reel = useTrait<Reel | null>(model, "_reel");
  const { frame, scene, skip } = useReel(state.scene, reel, 1);
  const legal = frame ? [] : state.legal;
  const picking = usePicking(scene, legal, state.revision);
  const notice = frame || picking.picked ? null : state.notice;
  const move = (move: string) => send("move", { move });
  const answer = (yes: boolean) => send("answer", { yes });
  const tone = trouble ? "error" : (notice?.tone ?? (hasVacancy(scene) ? "vacancy" : undefined));
  const canEnd = legal.includes("end");
  return (
    <section
      class="kc-root kc-table"
      aria-label="Kings in the Corner"
      tabIndex={-1}
      data-revision={state.revision}
    >
      <div class="kc-bar">
        <Seats scene={scene} />
        <Button onPress={() => send("new_game")}>New game</Button>
      </div>
      <Felt
        scene={scene}
        legal={legal}
        picked={picking.picked}
        onPick={picking.pick}
        onMove={move}
        answer={state}
        marks={{ arrows: [], highlights: [] }}
        wrong={notice?.places ?? []}
        cover={
          state.cover !== null && (
            <div class="kc-cover">
              <Button primary onPress={() => send("uncover")}>
                I am {state.cover}: show my cards
              </Button>
            </div>
          )
        }
      >
        <Phases scene={scene} />
        {frame?.cut && <Cut rounds={frame.cut} />}
        {!frame && state.result && (
          <Result result={state.result}>
            <Button primary onPress={() => send("new_game")}>
              Play again
            </Button>
          </Result>
        )}
      </Felt>
      <Status
        line={trouble ?? frame?.line ?? picking.line ?? notice?.line ?? state.line}
        tone={tone}
      >
        {frame && <Button onPress={skip}>Skip</Button>}
      </Status>
      <div class="kc-bar">
        <span class="kc-spacer" />
        <Button off={!state.can_undo} onPress={() => send("undo")}>
          Undo
        </Button>
        <Button
          primary={canEnd}
          move={canEnd ? "end" : undefined}
          off={!legal.length}
          onPress={() => move("end")}
        >
          End turn
        </Button>
      </div>
      {state.question && (
        <Dialog
          title={state.question[0]}
          onClose={() => answer(false)}
          buttons={
            <>
              <Button onPress={() => answer(false)}>{state.question[3]}</Button>
              <Button primary onPress={() => answer(true)}>
                {state.question[2]}
              </Button>
            </>
          }
        >
          {state.question[1]}
        </Dialog>
      )}
    </section>
  );
}
