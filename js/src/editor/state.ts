import type { EditorIntents } from "../protocol";
import type { Send as Sender } from "../shared/link";

export type { DraftState as Draft, EditorState } from "../protocol";
export type Send = Sender<EditorIntents>;
