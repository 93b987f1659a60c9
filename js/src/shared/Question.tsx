import type { ComponentChildren } from "preact";
import { Cue, ReadAloud } from "./aloud/controls";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Sentence } from "./Sentence";
import { useWords } from "./words";

export type Asked = [title: string, text: string, yes: string, no: string];

interface Props {
  asked: Asked;
  onAnswer(yes: boolean): void;
  /** A button for a third answer. */
  children?: ComponentChildren;
}

/** Saying no is always the choice that loses nothing, so it is the one set off. */
export function Question({ asked, onAnswer, children }: Props) {
  const [title, text, yes, no] = asked;
  const { say } = useWords();
  // Translators: read aloud after a question. {yes} and {no} are the words on its two buttons.
  const passages = [title, text, say("Choose: {yes}, or {no}.", { yes, no })];
  return (
    <Dialog
      title={title}
      corner={<ReadAloud passages={passages} />}
      onClose={() => onAnswer(false)}
      buttons={
        <>
          <Button onPress={() => onAnswer(true)}>{yes}</Button>
          {children}
          <Button primary onPress={() => onAnswer(false)}>
            {no}
          </Button>
        </>
      }
    >
      <Sentence text={text} />
      <Cue passages={passages} />
    </Dialog>
  );
}
