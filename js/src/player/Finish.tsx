import { Button } from "../shared/Button";
import { say } from "../shared/words";
import { isDone, type PlayerState, type Send, tally } from "./state";
import { Star } from "./Trail";

export function Finish({
  state,
  send,
  onReset,
}: {
  state: PlayerState;
  send: Send;
  onReset(): void;
}) {
  const skipped = state.steps.length - tally(state.steps).done;
  const everything = state.lessons.flatMap(([, , steps]) => steps);
  const courseDone = state.lessons.length > 1 && tally(everything).done === everything.length;
  const { stars, possible } = tally(courseDone ? everything : state.steps);
  let headline = courseDone ? "You finished the whole course!" : "Lesson complete!";
  if (skipped) headline = say("That was the last step. You skipped {skipped}.", { skipped });
  return (
    <div class="kc-finish">
      <div role="status">
        <div class="kc-title">{headline}</div>
        <div class="kc-stars">
          {Array.from({ length: courseDone ? 0 : possible }, (_, index) => (
            <Star lit={index < stars} />
          ))}
          {courseDone && <Star lit />}
        </div>
        {possible > 0 && say("{stars} of {possible} solved without help.", { stars, possible })}
        {courseDone && " Now fetch a real deck of cards, and somebody to beat."}
      </div>
      <Button primary onPress={() => send("next")}>
        {state.next_title
          ? say("Next: {title}", { title: state.next_title })
          : "See lessons and practice"}
      </Button>
      <div class="kc-dialog-buttons">
        <Button onPress={() => send("back")}>Back</Button>
        {skipped > 0 && (
          <Button
            onPress={() => send("go", { index: state.steps.findIndex((mark) => !isDone(mark)) })}
          >
            Do what I skipped
          </Button>
        )}
        {state.offers.map((theme) => (
          <Button onPress={() => send("practice", { theme })}>
            {say("Practice {theme}", { theme })}
          </Button>
        ))}
        <Button onPress={onReset}>Start this lesson over</Button>
      </div>
    </div>
  );
}
