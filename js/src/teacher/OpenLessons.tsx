import { useState } from "preact/hooks";
import { Button } from "../shared/Button";
import { useWords } from "../shared/words";

interface Props {
  lessons: [title: string, isOpen: boolean][];
  /** With none, all are open. */
  onChoose(numbers: number[]): void;
}

export function OpenLessons({ lessons, onChoose }: Props) {
  const { say } = useWords();
  const open = lessons.flatMap(([, isOpen], number) => (isOpen ? [number] : []));
  const [chosen, setChosen] = useState(open.length === lessons.length ? [] : open);
  const toggle = (number: number) =>
    setChosen(
      chosen.includes(number) ? chosen.filter((each) => each !== number) : [...chosen, number],
    );
  return (
    <fieldset class="kc-bar kc-open-lessons" aria-label={say("The lessons that pupils may open")}>
      {lessons.map(([title], number) => (
        <Button rapid pressed={chosen.includes(number)} onPress={() => toggle(number)}>
          {number + 1}. {title}
        </Button>
      ))}
      <span class="kc-spacer" />
      <Button onPress={() => onChoose([])}>{say("Open all")}</Button>
      <Button primary off={!chosen.length} onPress={() => onChoose(chosen)}>
        {say("Open only these")}
      </Button>
    </fieldset>
  );
}
