import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/Button";
import type { Model } from "../shared/link";
import { useWords } from "../shared/words";
import { Table } from "../table/Table";
import { MakeStep, type Wish } from "./MakeStep";
import type { EditorState, Send } from "./state";

interface Props {
  model: Model;
  state: EditorState;
  send: Send;
  finish?: ComponentChildren;
  onAdd?(wish: Wish): void;
}

/** The table at which the edited position is played. */
export function Played({ model, state, send, finish, onAdd }: Props) {
  const { say } = useWords();
  const [making, setMaking] = useState(false);
  // Kept here, so that closing the dialog to play another move loses no typing.
  const [wish, setWish] = useState<Wish>({ step_type: "task", text: "", goal: "" });
  const extra = finish || (
    <>
      <Button onPress={() => setMaking(true)}>{say("Make a step")}</Button>
      <Button onPress={() => send("back_to_editor")}>{say("Back to the editor")}</Button>
    </>
  );
  return (
    <div class="kc-editor" data-revision={state.revision}>
      <Table model={model} extra={extra}>
        {making && (
          <MakeStep
            state={state}
            send={send}
            wish={wish}
            onWish={(change) => setWish((before) => ({ ...before, ...change }))}
            onAdd={onAdd && (() => onAdd(wish))}
            onClose={() => setMaking(false)}
          />
        )}
      </Table>
    </div>
  );
}
