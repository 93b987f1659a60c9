// What a learning platform around the page may supply. On a plain web host there is none.
import type { Score } from "./python";

export interface Platform {
  /** The learner's name, which they then can't change. */
  name?: string;
  /** A copy of their progress file that it has kept, to be merged with this browser's. */
  storedText?: string;
  /** Called once the learner is signed in, and whenever their progress file changes. */
  onProgress?(score: Score, text: string): void;
}

export async function findPlatform(): Promise<Platform> {
  return {};
}
