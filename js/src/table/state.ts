import type { TableIntents } from "../protocol";
import type { Send as Sender } from "../shared/link";

export type { Choices, Menu, TableState } from "../protocol";
/** A seat's screen takes only some of these, and its `role` hides the rest. */
export type Send = Sender<TableIntents>;
