import { Cue, ReadAloud } from "../shared/aloud/controls";
import { Button } from "../shared/Button";
import { phrase, useWords } from "../shared/words";
import { isDone, type PlayerState, type Send, tally } from "./state";
import { Star } from "./Trail";
import { themeOffer } from "./themes";

export function Finish({
  state,
  send,
  onReset,
}: {
  state: PlayerState;
  send: Send;
  onReset(): void;
}) {
  const words = useWords();
  const { say, plural } = words;
  const skipped = state.steps.length - tally(state.steps).done;
  const everything = state.lessons.flatMap(([, , steps]) => steps);
  const courseDone = state.lessons.length > 1 && tally(everything).done === everything.length;
  const { stars, possible } = tally(courseDone ? everything : state.steps);
  let headline = courseDone ? say("You finished the whole course!") : say("Lesson complete!");
  if (skipped) {
    headline = plural(
      "That was the last step. You skipped {count}.",
      "That was the last step. You skipped {count}.",
      skipped,
    );
  }
  // Translators: {count} steps of a lesson, out of {possible}.
  const score = plural(
    "{count} of {possible} solved without help.",
    "{count} of {possible} solved without help.",
    stars,
    { possible },
  );
  const remarks = [
    possible > 0 && score,
    courseDone && say("Now fetch a real deck of cards, and somebody to beat."),
  ].filter((remark) => remark !== false);
  return (
    <div class="kc-finish">
      <Cue passages={[headline, ...remarks]} />
      <ReadAloud passages={[headline, ...remarks]} />
      <div role="status">
        <div class="kc-title">{headline}</div>
        <div class="kc-stars">
          {Array.from({ length: courseDone ? 0 : possible }, (_, index) => (
            <Star lit={index < stars} />
          ))}
          {courseDone && <Star lit />}
        </div>
        {remarks.join(" ")}
      </div>
      <Button primary onPress={() => send("next")}>
        {state.next_title
          ? say("Next: {title}", { title: state.next_title })
          : say("See lessons and practice")}
      </Button>
      <div class="kc-dialog-buttons">
        <Button onPress={() => send("back")}>{say(phrase("Back", "to the step before"))}</Button>
        {skipped > 0 && (
          <Button
            onPress={() => send("go", { index: state.steps.findIndex((mark) => !isDone(mark)) })}
          >
            {say("Do what I skipped")}
          </Button>
        )}
        {state.offers.map((theme) => (
          <Button onPress={() => send("practice", { theme })}>{themeOffer(words, theme)}</Button>
        ))}
        <Button onPress={onReset}>{say("Start this lesson over")}</Button>
      </div>
    </div>
  );
}
