import type { Mark } from "../shared/scene";
import { phrase, useWords } from "../shared/words";
import type { StepMark } from "./state";

const WORDS: Record<Mark, string> = {
  solved: phrase("step {step} solved, with a star"),
  "with help": phrase("step {step} solved with help"),
  stuck: phrase("step {step} not solved yet"),
  working: phrase("step {step} not solved yet"),
  seen: phrase("step {step} seen"),
  "not started": phrase("step {step} not started"),
};

export function Star({ lit }: { lit: boolean }) {
  return (
    <svg class="kc-star" data-lit={lit || undefined} viewBox="0 0 24 24" aria-hidden="true">
      <path d="m12 2 3 6.6 7 .8-5.2 4.8 1.4 7L12 17.7 5.8 21.2l1.4-7L2 9.4l7-.8Z" />
    </svg>
  );
}

/** A lesson's steps: a star for each solved alone, a full dot for the rest that are done. */
export function Trail({ steps, at }: { steps: StepMark[]; at?: number }) {
  const { say } = useWords();
  const label = steps.map(([mark], index) => say(WORDS[mark], { step: index + 1 })).join(", ");
  return (
    <span class="kc-trail" role="img" aria-label={label}>
      {steps.map(([mark], index) => (
        <span data-state={mark} data-here={index === at || undefined}>
          {mark === "solved" ? <Star lit /> : <i />}
        </span>
      ))}
    </span>
  );
}
