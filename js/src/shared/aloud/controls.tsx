// The parts of reading aloud that go anywhere inside a `Reader`. Outside one, they do nothing.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../Button";
import { Switch } from "../Fields";
import { useWords } from "../words";
import { useReading } from "./Reader";
import type { Passage } from "./script";
import { useSetting } from "./setting";

const SPEAKER = "M3 9v6h4l5 4V5L7 9ZM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12";

export function ReadAloud({ passages }: { passages: Passage[] }) {
  const { say } = useWords();
  const reading = useReading();
  if (!reading) return null;
  return (
    <span class="kc-read-aloud">
      <Button
        label={say("Read aloud")}
        icon={SPEAKER}
        pressed={reading.isReading}
        onPress={() => reading.toggle(passages)}
      />
    </span>
  );
}

export function ReadingSwitch() {
  const { say } = useWords();
  const [on, turn] = useSetting();
  return (
    <Switch on={on} onChange={turn}>
      {/* Translators: a switch. Each instruction and message is spoken as it appears. */}
      {say("Always read aloud")}
    </Switch>
  );
}

interface CueProps {
  passages: Passage[];
  /** When this changes the same words are news again, as a second refusal is. */
  occasion?: unknown;
  /** While something else has the learner's attention. */
  waits?: boolean;
}

/** With the setting on, reads its passages whenever they change. Either way, old words stop. */
export function Cue({ passages, occasion, waits }: CueProps) {
  const reading = useReading();
  const latest = useRef(reading);
  latest.current = reading;
  const news = JSON.stringify([passages, occasion, reading?.isAutomatic]);
  const given = useRef("");
  useLayoutEffect(() => {
    if (waits || news === given.current) return;
    given.current = news;
    reading?.cue(given, passages);
  });
  useLayoutEffect(() => () => latest.current?.cue(given, []), []);
  return null;
}
