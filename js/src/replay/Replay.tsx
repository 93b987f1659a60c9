import { useMemo, useRef, useState } from "preact/hooks";
import { Felt } from "../felt/Felt";
import { OtherHands } from "../felt/OtherHands";
import { type Frame, unroll } from "../felt/reel";
import { Seats } from "../felt/Seats";
import type { Model } from "../shared/link";
import { useProjector } from "../shared/projector";
import { Status } from "../shared/Status";
import { NO_MARKS, type Scene } from "../shared/scene";
import { type Entry, MoveList } from "../table/MoveList";
import { hasVacancy } from "../table/Phases";
import { stepByKey, useStepping } from "../table/stepping";
import { Timeline } from "../table/Timeline";
import "../table/table.css";

/** kcwidget/display/replay/page.py builds this. There is a frame for every step. */
interface Recording {
  end: Scene;
  frames: Frame[];
  entries: Entry[];
  turn_starts: number[];
}

const nothing = () => {};

export function Replay({ model }: { model: Model }) {
  const { end, frames, entries, turn_starts } = model.get("recording") as Recording;
  const root = useRef<HTMLElement>(null);
  const [step, setStep] = useState(0);
  const scenes = useMemo(() => unroll(end, frames), [end, frames]);
  const stepping = useStepping({ step, last_step: entries.length, turn_starts }, setStep);
  const projector = useProjector(root);
  const scene = scenes[step] ?? end;
  return (
    <section
      ref={root}
      class="kc-root kc-table"
      aria-label="Replay"
      tabIndex={-1}
      data-projector={projector.on || undefined}
      onKeyDown={(event) => stepByKey(event, stepping) && event.preventDefault()}
    >
      <div class="kc-bar">
        <Seats scene={scene} />
        {projector.button}
      </div>
      <OtherHands scene={scene} />
      <div class="kc-stage">
        <Felt
          scene={scene}
          legal={[]}
          picked={null}
          onPick={nothing}
          onMove={nothing}
          answer={step}
          marks={NO_MARKS}
          wrong={[]}
        >
          {scene.viewer !== null && (
            <div class="kc-owner">
              Hand: <bdi>{scene.names[scene.viewer]}</bdi>
            </div>
          )}
        </Felt>
        <MoveList entries={entries} stepping={stepping} />
      </div>
      <Status
        line={frames[step]?.line ?? ["", ""]}
        tone={hasVacancy(scene) ? "vacancy" : undefined}
      />
      <div class="kc-bar">
        <Timeline stepping={stepping} />
      </div>
    </section>
  );
}
