import { useEffect } from "preact/hooks";
import type { EditorIntents } from "../protocol";
import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { Choice } from "../shared/Fields";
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

const KINDS = { task: "A task: the learner plays", show: "A demonstration: the learner watches" };

/** The position and the moves played from it, as a step for the lesson, or for a lesson file. */
export function MakeStep({ state, send, wish, onWish, onAdd, onClose }: Props) {
  useEffect(() => send("make_step", wish), [wish, state.revision]);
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
      title="Make a step"
      onClose={onClose}
      buttons={
        <>
          <Button onPress={onClose}>Close</Button>
          {onAdd && (
            <Button primary off={!made?.toml} onPress={onAdd}>
              Add to the lesson
            </Button>
          )}
        </>
      }
    >
      <div class="kc-make-step">
        <Choice
          value={wish.step_type}
          options={KINDS}
          onChange={(kind) => onWish({ step_type: kind as keyof typeof KINDS })}
        >
          Kind
        </Choice>
        {field("Instruction", "text")}
        {wish.step_type === "task" && field("Goal", "goal", made?.goal)}
        <Code
          code={made?.toml || null}
          label="Paste this at the end of a lesson file"
          placeholder={made?.problem ?? ""}
          button="Copy step"
        />
        <small>
          A new file starts with two lines: <code>version = 1</code> and{" "}
          <code>title = "My lesson"</code>.
        </small>
      </div>
    </Dialog>
  );
}
