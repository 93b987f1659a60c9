import type { BuilderIntents, StepForm } from "../protocol";
import type { Send as Sender } from "../shared/link";

export type { BuilderState, LessonForm, StepForm } from "../protocol";
export type Send = Sender<BuilderIntents>;

export interface StepProps {
  step: StepForm;
  send: Send;
}

export const CROSS = "M6 6l12 12M18 6 6 18";

export const KINDS: Record<StepForm["kind"], string> = {
  show: "Show",
  task: "Task",
  choose: "Quiz",
  tap: "Tap quiz",
  game: "Game",
  puzzle: "Puzzle",
};
