import { useMemo, useRef, useState } from "preact/hooks";
import { Felt } from "../felt/Felt";
import { OtherHands } from "../felt/OtherHands";
import { Seats } from "../felt/Seats";
import type { Model } from "../shared/link";
import { useProjector } from "../shared/projector";
import { Status } from "../shared/Status";
import { NO_MARKS } from "../shared/scene";
import { phrase, useWords } from "../shared/words";
import { BAR_HEIGHT, hasStory, Story } from "../study/Story";
import { MoveList } from "../table/MoveList";
import { hasVacancy } from "../table/Phases";
import { stepByKey, useStepping } from "../table/stepping";
import { Timeline } from "../table/Timeline";
import { lineAt, type Stretch } from "./lines";
import "../table/table.css";

const nothing = () => {};

export function Replay({ model }: { model: Model }) {
  const { say } = useWords();
  const stretches = model.get("recording") as Stretch[];
  const root = useRef<HTMLElement>(null);
  const [{ place, step }, go] = useState({ place: 0, step: 0 });
  const line = useMemo(() => lineAt(stretches, place), [stretches, place]);
  const { moments, entries, turn_starts, outline, depth, leaves_at } = line;
  const setStep = (step: number) => go({ place, step });
  const stepping = useStepping({ step, last_step: entries.length, turn_starts }, setStep);
  const projector = useProjector(root);
  const moment = moments[step];
  if (!moment) return null;
  const { scene, note, forks } = moment;
  const showsStory = hasStory(outline) || depth > 0;
  const [beforeName, afterName] = say("Hand: {name}").split("{name}");
  const walk = (place: number, step: number) => {
    stepping.pause();
    go({ place, step });
  };
  return (
    <section
      ref={root}
      class="kc-root kc-table"
      aria-label={say(phrase("Replay", "title"))}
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
          marks={note ?? NO_MARKS}
          reserved={showsStory ? BAR_HEIGHT : 0}
          wrong={[]}
        >
          {scene.viewer != null && (
            <div class="kc-owner">
              {beforeName}
              <bdi>{scene.names[scene.viewer]}</bdi>
              {afterName}
            </div>
          )}
        </Felt>
        <MoveList
          entries={entries}
          stepping={stepping}
          outline={outline}
          leavesAt={depth ? leaves_at : undefined}
        />
      </div>
      {showsStory && (
        <Story
          comment={note?.caption ?? null}
          whatIfs={forks}
          depth={depth}
          onEnter={(index) => {
            const fork = forks[index];
            if (fork) walk(fork.place, step + Math.min(1, fork.moves));
          }}
          onLeave={() => walk(line.parent ?? 0, leaves_at)}
        />
      )}
      <Status line={moment.line} tone={hasVacancy(scene) ? "vacancy" : undefined} />
      <div class="kc-bar">
        <Timeline stepping={stepping} outline={outline} />
      </div>
    </section>
  );
}
