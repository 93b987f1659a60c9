// One widget's use of the browser's speech, which the whole page shares.
import type { Utterance } from "./script";
import { tagOf, voiceFor } from "./voices";

export type Trouble = { kind: "no speech" | "failed" } | { kind: "no voice"; language: string };

/** An event, since widgets of different bundles share nothing but the window. */
const TAKEN = "kcwidget:speaking";
const VOICES_MS = 2000;
/** Being cut short is no fault, and nor is a page that may not speak before its first click. */
const HARMLESS = ["interrupted", "canceled", "not-allowed"];

const synthesis = (): SpeechSynthesis | undefined => window.speechSynthesis;

export class Speaker {
  /** The reading under way. Aborting it drops its listeners, and nothing more is heard of it. */
  private reading?: AbortController;
  /** Chrome forgets the events of an utterance that nobody holds. */
  private queue: SpeechSynthesisUtterance[] = [];

  constructor(
    private onReading: (isReading: boolean) => void,
    private onTrouble: (trouble: Trouble) => void,
  ) {}

  /** Call it in a click. iOS lets a page speak unasked only after it has spoken in one. */
  unlock() {
    if (!this.reading) synthesis()?.speak(new SpeechSynthesisUtterance(""));
  }

  read(script: Utterance[]) {
    this.stop();
    if (!script.length) return;
    const speech = synthesis();
    if (!speech) return this.onTrouble({ kind: "no speech" });
    window.dispatchEvent(new Event(TAKEN));
    this.reading = new AbortController();
    const { signal } = this.reading;
    for (const type of [TAKEN, "pagehide"]) {
      window.addEventListener(type, () => this.stop(), { signal });
    }
    this.onReading(true);
    if (speech.getVoices().length) return this.speak(speech, script, signal);
    // Voices load late, and a device with none never says so.
    const begin = () => !signal.aborted && !this.queue.length && this.speak(speech, script, signal);
    speech.addEventListener("voiceschanged", () => speech.getVoices().length && begin(), {
      signal,
    });
    setTimeout(begin, VOICES_MS);
  }

  /** Only its own reading: another widget's goes on. */
  stop() {
    const wasSpeaking = this.queue.length > 0;
    this.finish();
    if (wasSpeaking) synthesis()?.cancel();
  }

  private finish() {
    this.reading?.abort();
    this.reading = undefined;
    this.queue = [];
    this.onReading(false);
  }

  private speak(speech: SpeechSynthesis, script: Utterance[], signal: AbortSignal) {
    const voices = speech.getVoices();
    this.queue = script.flatMap(({ text, language }) => {
      const voice = voiceFor(voices, language, navigator.languages);
      if (!voice) this.onTrouble({ kind: "no voice", language });
      if (!voice) return [];
      return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: tagOf(voice) });
    });
    const last = this.queue.at(-1);
    if (!last) return this.finish();
    const fail = ({ error }: SpeechSynthesisErrorEvent) => {
      this.stop();
      if (!HARMLESS.includes(error)) this.onTrouble({ kind: "failed" });
    };
    last.addEventListener("end", () => this.finish(), { signal });
    for (const utterance of this.queue) {
      utterance.addEventListener("error", fail, { signal });
      speech.speak(utterance);
    }
  }
}
