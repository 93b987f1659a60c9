// What is drawn while Python loads: the first step, or the one that this learner left off at.
import type { PlayerState, TableState } from "../protocol";
import { hasLessons, type Parts, settings } from "./settings";
import type { Pack } from "./speech";
import { note } from "./storage";

export const HERE = new URL(".", location.href).pathname;

type Seen = { version: string; name?: string; language: string; state: PlayerState };
const lastSeen = note<Seen | null>(`last seen ${HERE}`);

/** Null if it can't be known. A guest has no name. */
export function sketchFor(name: string | undefined, { opening, words }: Pack): Parts | null {
  if (!hasLessons) return opening;
  const seen = lastSeen.get();
  if (!seen) return opening;
  if (seen.version !== settings.version || seen.name !== name) return null;
  if (seen.language !== words.language) return null;
  return { _state: { answered: [] }, "player/_state": seen.state };
}

export function keepSketch(name: string | undefined, language: string, parts: Parts) {
  const state = parts["player/_state"] as PlayerState;
  const play = state.play && { ...state.play, question: null };
  const still = { ...state, play, answered: [], reel: null, notice: null, visit: 1 };
  lastSeen.set(state.revision ? { version: settings.version, name, language, state: still } : null);
}

/** An intent that was made on the sketch counts only if Python shows the same. */
export function carriedOver(intent: object, sketch: Parts, real: Parts): object {
  const part = `${(intent as { to: string }).to}/_state`;
  const [drawn, state] = [sketch[part], real[part]] as (PlayerState & TableState)[];
  const isSame = drawn && state && look(drawn) === look(state);
  return { ...intent, revision: isSame ? state.revision : -1 };
}

const look = ({ screen, title, index, play, scene }: PlayerState & TableState) =>
  JSON.stringify([screen, title, index, play?.text, play?.scene, scene]);
