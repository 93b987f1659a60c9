import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Sentence } from "./Sentence";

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
  return (
    <Dialog
      title={title}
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
    </Dialog>
  );
}
