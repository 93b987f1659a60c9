import { useEffect, useMemo } from "preact/hooks";
import { Editor } from "../editor/Editor";
import { Player } from "../player/Player";
import type { BuilderIntents } from "../protocol";
import { Button } from "../shared/Button";
import { type Model, useLink, useTrait } from "../shared/link";
import { plural, say } from "../shared/words";
import { LessonPage } from "./LessonPage";
import type { BuilderState } from "./state";
import { IsWaiting } from "./Words";
import "./builder.css";

/** The real player's line to its own screen, which lives inside the builder's. */
function trialOf(model: Model): Model {
  const renamed = (name: string) => name.replace(/\b_state$/, "_trial");
  let last: unknown;
  return {
    get(name) {
      if (name !== "_state") return model.get(name);
      // The player may be drawn once more after its trial has ended.
      last = model.get("_trial") ?? last;
      return last;
    },
    on: (event, callback) => model.on(renamed(event), callback),
    off: (event, callback) => model.off(renamed(event), callback),
    send: (message) => model.send({ ...(message as object), to: "trial" }),
  };
}

function useLeavingWarning(unsaved: boolean) {
  useEffect(() => {
    if (!unsaved) return;
    const warn = (event: BeforeUnloadEvent) => {
      event.preventDefault();
      event.returnValue = true; // for Chrome before 119
    };
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [unsaved]);
}

/** The lesson, the table on which a step's cards are placed and played, or the lesson on trial. */
export function Builder({ model }: { model: Model }) {
  const { state, send, trouble, isWaiting } = useLink<BuilderState, BuilderIntents>(model);
  const trial = useMemo(() => trialOf(model), [model]);
  const hasTrial = !!useTrait(model, "_trial");
  const { lesson, editor } = state;
  useLeavingWarning(lesson.unsaved);
  const toLesson = () => send("to_lesson");

  if (lesson.page === "trial" && hasTrial) {
    return (
      <div class="kc-builder">
        <div class="kc-root kc-trial-bar" tabIndex={-1}>
          <b>This is what a learner sees.</b>
          <Button primary onPress={toLesson}>
            Back to editing
          </Button>
        </div>
        <Player model={trial} />
      </div>
    );
  }
  if (lesson.page !== "table") {
    return (
      <div class="kc-builder">
        <IsWaiting.Provider value={isWaiting}>
          <LessonPage state={state} send={send} trouble={trouble} />
        </IsWaiting.Provider>
      </div>
    );
  }
  const step = lesson.for_step;
  const steps = lesson.steps.length;
  const forStep = step !== null && (
    <>
      {editor && <b class="kc-spacer">{say("The cards for step {step}", { step })}</b>}
      <Button onPress={toLesson}>Cancel</Button>
      <Button primary off={!!editor?.problems.length} onPress={() => send("use_table")}>
        {editor ? "Use these cards" : "Use these moves"}
      </Button>
    </>
  );
  const label = plural("Lesson: {count} step", "Lesson: {count} steps", steps);
  return (
    <div class="kc-builder">
      <Editor
        model={model}
        extra={!forStep && <Button onPress={toLesson}>{steps ? label : "Make a lesson"}</Button>}
        finish={forStep}
        onAdd={(wish) => send("add_played", wish)}
      />
    </div>
  );
}
