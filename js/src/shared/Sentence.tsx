import { isRed } from "./scene";
import { cardName, findCards } from "./words";

/** Text with its cards colored, and named for screen readers, which call ♥ "black heart suit". */
export function Sentence({ text }: { text: string }) {
  return (
    <>
      {findCards(text).map(({ text, card }) =>
        card ? (
          <span role="img" aria-label={cardName(card)} class="kc-mention" data-red={isRed(card)}>
            {text}
          </span>
        ) : (
          text
        ),
      )}
    </>
  );
}
