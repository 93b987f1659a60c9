import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Sentence } from "./Sentence";

export type Asked = [title: string, text: string, yes: string, no: string];

/** Saying no is always the choice that loses nothing, so it is the one set off. */
export function Question({ asked, onAnswer }: { asked: Asked; onAnswer(yes: boolean): void }) {
  const [title, text, yes, no] = asked;
  return (
    <Dialog
      title={title}
      onClose={() => onAnswer(false)}
      buttons={
        <>
          <Button onPress={() => onAnswer(true)}>{yes}</Button>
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
