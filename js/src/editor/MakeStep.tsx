import { useEffect } from "preact/hooks";
import type { EditorIntents } from "../protocol";
import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { Choice } from "../shared/Fields";
import { useWords } from "../shared/words";
import { Code } from "./Code";
import type { EditorState, Send } from "./state";

export type Wish = EditorIntents["make_step"];

interface Props {
  state: EditorState;
  send: Send;
  wish: Wish;
  onWish(change: Partial<Wish>): void;
  onAdd?(): void;
  onClose(): void;
}

/** The position and the moves played from it, as a step for the lesson, or for a lesson file. */
export function MakeStep({ state, send, wish, onWish, onAdd, onClose }: Props) {
  const { say } = useWords();
  useEffect(() => send("make_step", wish), [wish, state.revision]);
  const kinds = {
    task: say("A task: the learner plays"),
    show: say("A demonstration: the learner watches"),
  };
  const made = state.made_step;
  const field = (label: string, key: "text" | "goal", placeholder?: string) => (
    <label class="kc-field">
      {label}
      <input
        type="text"
        value={wish[key]}
        placeholder={placeholder}
        onInput={(event) => onWish({ [key]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <Dialog
      title={say("Make a step")}
      onClose={onClose}
      buttons={
        <>
          <Button onPress={onClose}>{say("Close")}</Button>
          {onAdd && (
            <Button primary off={!made?.toml} onPress={onAdd}>
              {say("Add to the lesson")}
            </Button>
          )}
        </>
      }
    >
      <div class="kc-make-step">
        <Choice
          value={wish.step_type}
          options={kinds}
          onChange={(kind) => onWish({ step_type: kind as keyof typeof kinds })}
        >
          {say("Kind")}
        </Choice>
        {field(say("Instruction"), "text")}
        {wish.step_type === "task" && field(say("Goal"), "goal", made?.goal)}
        <Code
          code={made?.toml || null}
          label={say("Paste this at the end of a lesson file")}
          placeholder={made?.problem ?? ""}
          button={say("Copy step")}
        />
        <small>
          {say("A new file starts with these two lines:")}
          <br />
          <code>{"version = 1"}</code>
          <br />
          <code>{`title = "${say("My lesson")}"`}</code>
        </small>
      </div>
    </Dialog>
  );
}
