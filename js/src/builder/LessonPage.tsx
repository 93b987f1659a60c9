import { Button } from "../shared/Button";
import { OpenButton, useDownload } from "../shared/files";
import { Question } from "../shared/Question";
import { Status } from "../shared/Status";
import type { Line } from "../shared/scene";
import { plural, say } from "../shared/words";
import { StepFields } from "./StepFields";
import { StepList } from "./StepList";
import type { BuilderState, LessonForm, Send } from "./state";
import { Words } from "./Words";

function verdict({ steps, step, unsaved, download }: LessonForm): [Line, string?] {
  if (download)
    return [["Saved.", say("Look for {name} in your downloads.", { name: download.name })], "good"];
  if (!step) return [["Add your first step.", ""]];
  if (step.problems.length) {
    return [[say("Step {step}:", { step: step.number }), step.problems.join(" ")], "hint"];
  }
  const others = steps.filter((each) => !each.is_sound).length;
  if (others) {
    const rest = plural("One other step needs a look.", "{count} other steps need a look.", others);
    return [["This step works.", rest]];
  }
  return [["Every step works.", unsaved ? "Your changes aren't saved yet." : ""], "good"];
}

interface Props {
  state: BuilderState;
  send: Send;
  trouble: Line | null;
}

export function LessonPage({ state, send, trouble }: Props) {
  const { lesson } = state;
  const expectFile = useDownload(lesson.download);
  const wrong = trouble ?? state.notice?.line;
  const [line, tone] = wrong ? [wrong, "error"] : verdict(lesson);
  const save = () => {
    expectFile();
    send("save_lesson");
  };
  return (
    <section
      class="kc-root kc-lesson-page"
      aria-label="Lesson editor"
      tabIndex={-1}
      data-revision={state.revision}
      onKeyDown={(event) => {
        if (event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        send("undo_lesson");
      }}
    >
      <div class="kc-bar kc-lesson-head">
        <Words
          bare
          label="Title"
          placeholder="The lesson's title"
          value={lesson.title}
          onWrite={(words) => send("write_heading", { part: "title", words })}
        />
        <Button
          rapid
          off={!lesson.can_undo}
          shortcut="Control+Z"
          onPress={() => send("undo_lesson")}
        >
          Undo
        </Button>
        <OpenButton accept=".toml,.txt" onOpen={(file) => send("open_lesson", { file })}>
          Open
        </OpenButton>
        <Button off={!lesson.step} onPress={save}>
          Save
        </Button>
        <Button onPress={() => send("to_table")}>Table</Button>
        <Button primary off={!lesson.step} onPress={() => send("try_lesson")}>
          Try it
        </Button>
      </div>
      <Status line={line} tone={tone} />
      {lesson.former_title !== null && (
        <Status
          line={[
            "The title has changed.",
            say("Pupils' progress stays with the old one, “{title}”.", {
              title: lesson.former_title,
            }),
          ]}
        />
      )}
      {lesson.left_behind !== null && (
        <Status
          line={[
            say("An earlier editor has “{title}”, which isn't saved.", {
              title: lesson.left_behind,
            }),
            "",
          ]}
        >
          <Button onPress={() => send("bring_back")}>Bring it here</Button>
        </Status>
      )}
      <div class="kc-lesson-body">
        <StepList lesson={lesson} send={send} />
        {lesson.step ? (
          <StepFields
            key={lesson.step.id}
            step={lesson.step}
            last={lesson.steps.length}
            send={send}
          />
        ) : (
          <dl class="kc-kinds">
            <dt>Show</dt>
            <dd>You explain, and the learner watches the moves.</dd>
            <dt>Task</dt>
            <dd>The learner plays, to reach a goal.</dd>
            <dt>Quiz</dt>
            <dd>The learner chooses an answer.</dd>
            <dt>Tap quiz</dt>
            <dd>The learner taps the right cards.</dd>
          </dl>
        )}
      </div>
      {lesson.question && (
        <Question asked={lesson.question} onAnswer={(yes) => send("answer_lesson", { yes })} />
      )}
    </section>
  );
}
