import { cardName, findCards } from "./names";
import { isRed } from "./scene";
import { useWords } from "./words";

/** A sentence with one gap, whose words are in bold. */
export function Stressed({ sentence, words }: { sentence: string; words: string }) {
  const [before, after] = sentence.split(/\{\w+\}/);
  return (
    <>
      {before}
      <b>{words}</b>
      {after}
    </>
  );
}

/** Text with its cards colored, and named for screen readers, which call ♥ "black heart suit". */
export function Sentence({ text }: { text: string }) {
  const words = useWords();
  return (
    <>
      {findCards(text).map(({ text, card }) =>
        card ? (
          <span
            role="img"
            lang={words.language}
            aria-label={cardName(words, card)}
            class="kc-mention"
            data-red={isRed(card)}
          >
            {text}
          </span>
        ) : (
          text
        ),
      )}
    </>
  );
}
