import type { Marking, Tool } from "../felt/marking";
import { Button } from "../shared/Button";
import { OpenButton } from "../shared/files";
import type { Send, TableState } from "../table/state";

interface Props {
  state: TableState;
  marking: Marking;
  send: Send;
  /** Before a tool is used: it is for the step that Python is at, so playback must stop. */
  onUse(): void;
  onComment(): void;
  onSave(): void;
}

export function StudyBar({ state, marking, send, onUse, onComment, onSave }: Props) {
  const { arrows, highlights } = state.marks;
  const use = (tool: Tool | null, action?: () => void) => () => {
    onUse();
    marking.choose(tool === marking.tool ? null : tool);
    action?.();
  };
  const save = () => {
    onSave();
    send("save_game");
  };
  return (
    <div class="kc-bar kc-study" role="toolbar" aria-label="Study">
      <Button onPress={use(null, onComment)}>{state.comment ? "Edit comment" : "Comment"}</Button>
      <Button pressed={marking.tool === "arrow"} onPress={use("arrow")}>
        Arrow
      </Button>
      <Button pressed={marking.tool === "highlight"} onPress={use("highlight")}>
        Highlight
      </Button>
      <Button off={!arrows.length && !highlights.length} onPress={() => send("clear_marks")}>
        Clear marks
      </Button>
      <Button off={!!state.result} onPress={use(null, () => send("start_what_if"))}>
        New what-if
      </Button>
      {!!state.study?.depth && (
        <Button onPress={use(null, () => send("delete_what_if"))}>Delete what-if</Button>
      )}
      <span class="kc-spacer" />
      <Button onPress={use(null, save)}>Save</Button>
      <OpenButton onOpen={(file) => use(null, () => send("open_game", { file }))()}>
        Open
      </OpenButton>
    </div>
  );
}
