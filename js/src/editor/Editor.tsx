import { useState } from "preact/hooks";
import type { EditorIntents } from "../protocol";
import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { type Model, useLink } from "../shared/link";
import { RuleSwitches } from "../table/RuleSwitches";
import { Bench } from "./Bench";
import { Played } from "./Played";
import { Settings } from "./Settings";
import type { EditorState } from "./state";
import "./editor.css";

export function Editor({ model }: { model: Model }) {
  const { state, send, trouble } = useLink<EditorState, EditorIntents>(model);
  const [showRules, setShowRules] = useState(false);
  const draft = state.editor;
  if (!draft) return <Played model={model} state={state} send={send} />;
  const closeRules = () => setShowRules(false);
  return (
    <section
      class="kc-root kc-editor"
      aria-label="Position editor"
      tabIndex={-1}
      data-revision={state.revision}
      onKeyDown={(event) => {
        if (event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        send("undo_edit");
      }}
    >
      <div class="kc-bar kc-settings">
        <Settings draft={draft} send={send} />
        <Button onPress={() => setShowRules(true)}>House rules</Button>
        <span class="kc-spacer" />
        <Button rapid off={!draft.can_undo} shortcut="Control+Z" onPress={() => send("undo_edit")}>
          Undo
        </Button>
        <Button onPress={() => send("clear")}>Clear</Button>
      </div>
      <Bench draft={draft} send={send} trouble={trouble ?? state.notice?.line} />
      {showRules && (
        <Dialog
          title="House rules"
          onClose={closeRules}
          buttons={
            <Button primary onPress={closeRules}>
              Done
            </Button>
          }
        >
          <RuleSwitches rules={draft.rules} onChange={(rules) => send("set_rules", { rules })} />
        </Dialog>
      )}
    </section>
  );
}
