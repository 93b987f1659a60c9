// What a widget reads aloud, and when. Its parts give it cues, and buttons that read on demand.
import { type ComponentChildren, createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../Button";
import { focusedIn } from "../focus";
import { useWords, type Words } from "../words";
import { type Passage, scriptOf } from "./script";
import { useSetting } from "./setting";
import { Speaker, type Trouble } from "./speaker";
import "./aloud.css";

interface Reading {
  isAutomatic: boolean;
  isReading: boolean;
  toggle(passages: Passage[]): void;
  /** What is on show has changed. Cues that come together are read together. */
  cue(source: object, passages: Passage[]): void;
}

const Shared = createContext<Reading | null>(null);
export const useReading = () => useContext(Shared);

/** Of a notebook's many widgets, only the one in use speaks unasked. */
function isAttended(root: HTMLElement | null): boolean {
  if (!root || document.hidden) return false;
  if (root.closest("[data-served]")) return window === top || document.hasFocus();
  return !!focusedIn(root);
}

function explained({ say, language }: Words, trouble: Trouble): string {
  if (trouble.kind === "no speech") return say("This browser can't read aloud.");
  if (trouble.kind !== "no voice") return say("The voice didn't work. Try again.");
  return trouble.language === language
    ? say("This device has no voice for your language, so it can't read aloud.")
    : say("Some of this is in another language, and this device has no voice for it.");
}

interface Props {
  /** The widget's root, which this is directly inside. */
  root: RefObject<HTMLElement | null>;
  children: ComponentChildren;
}

export function Reader({ root, children }: Props) {
  const words = useWords();
  const [isAutomatic] = useSetting();
  const [isReading, setReading] = useState(false);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  // Unless the button is pressed again, each trouble is told once and not at every step.
  const [told] = useState(() => new Set<string>());
  const [speaker] = useState(
    () =>
      new Speaker(setReading, (trouble) => {
        if (!told.has(JSON.stringify(trouble))) setTrouble(trouble);
        told.add(JSON.stringify(trouble));
      }),
  );
  const [cued] = useState(() => new Map<object, Passage[]>());
  /** The cues that are being read, or null if the button asked. */
  const sources = useRef<object[] | null>(null);

  useLayoutEffect(() => {
    window.speechSynthesis?.getVoices(); // which starts them loading
    return () => {
      cued.clear();
      speaker.stop();
    };
  }, []);
  useLayoutEffect(() => {
    told.clear();
    if (!isAutomatic) return;
    const [node, unlock] = [root.current, () => speaker.unlock()];
    node?.addEventListener("click", unlock, { once: true });
    return () => node?.removeEventListener("click", unlock);
  }, [isAutomatic]);

  const read = (passages: Passage[]) => {
    setTrouble(null);
    speaker.read(scriptOf(words, passages));
  };
  const readCued = () => {
    const [changed, passages] = [[...cued.keys()], [...cued.values()].flat()];
    cued.clear();
    // Words that go away stop only their own reading.
    const isOld = (source: object) => sources.current?.includes(source) ?? true;
    if (!passages.length && !changed.some(isOld)) return;
    sources.current = changed;
    read(isAutomatic && isAttended(root.current) ? passages : []);
  };
  const reading: Reading = {
    isAutomatic,
    isReading,
    toggle(passages) {
      told.clear();
      sources.current = null;
      read(isReading ? [] : passages);
    },
    cue(source, passages) {
      cued.set(source, passages);
      queueMicrotask(readCued);
    },
  };
  return (
    <Shared.Provider value={reading}>
      {children}
      {trouble && (
        <div class="kc-unvoiced">
          <div>
            <span role="alert">{explained(words, trouble)}</span>
            <Button onPress={() => setTrouble(null)}>{words.say("Close")}</Button>
          </div>
        </div>
      )}
    </Shared.Provider>
  );
}
