// Put a line of a study together from its own stretch and those of the lines that it left.
import { type Frame, unroll } from "../felt/reel";
import type { Annotations, Outline, Scene, WhatIf } from "../protocol";
import type { Line } from "../shared/scene";
import type { Entry } from "../table/MoveList";

/** kcwidget/display/replay/recording.py builds these. */
export interface Stretch {
  parent: number | null;
  leaves_at: number;
  what_if: WhatIf;
  start: Scene;
  frames: Frame[];
  entries: Entry[];
  turn_starts: number[];
  notes: [step: number, note: Annotations][];
}

interface Moment {
  scene: Scene;
  line: Line;
  note?: Annotations;
  /** The what-ifs that leave from here, each with its place among the stretches. */
  forks: (WhatIf & { place: number })[];
}

export function lineAt(stretches: Stretch[], place: number) {
  const path: [place: number, stretch: Stretch][] = [];
  for (let at: number | null = place; at != null; at = stretches[at]?.parent ?? null) {
    path.unshift([at, stretches[at] as Stretch]);
  }
  let moments: Moment[] = [];
  let entries: Entry[] = [];
  let turn_starts: number[] = [];
  for (const [at, stretch] of path) {
    const { leaves_at, frames } = stretch;
    const own = unroll(stretch.start, frames).map((scene, index): Moment => {
      const shared = index ? undefined : moments[leaves_at];
      return { scene, line: (frames[index] as Frame).line, ...shared, forks: [] };
    });
    for (const [step, note] of stretch.notes) Object.assign(own[step - leaves_at] ?? {}, { note });
    for (const [place, other] of stretches.entries()) {
      if (other.parent === at)
        own[other.leaves_at - leaves_at]?.forks.push({ ...other.what_if, place });
    }
    moments = [...moments.slice(0, leaves_at), ...own];
    entries = [...entries.slice(0, leaves_at), ...stretch.entries];
    turn_starts = [...turn_starts.filter((step) => step < leaves_at), ...stretch.turn_starts];
  }
  const outline: Outline = { notes: [], forks: [] };
  for (const [step, { note, forks }] of moments.entries()) {
    if (note) outline.notes.push([step, note.caption ?? ""]);
    if (forks.length) outline.forks.push([step, forks.length]);
  }
  const { parent, leaves_at } = stretches[place] as Stretch;
  return { moments, entries, turn_starts, outline, parent, leaves_at, depth: path.length - 1 };
}
