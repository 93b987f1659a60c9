// Play back moves that Python has already made, such as a bot's turn, one frame at a time.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Frame, Reel, Scene } from "../protocol";

export type { Frame, Reel };

const FRAME_MS = 1100;

export function unroll(end: Scene, frames: Frame[]): Scene[] {
  let scene = end;
  return frames.map(({ changes }) => {
    scene = { ...scene, ...changes, piles: { ...scene.piles, ...changes.piles } };
    return scene;
  });
}

export function useReel<End extends Scene | null>(end: End, reel: Reel | null, speed: number) {
  const [at, setAt] = useState({ id: reel?.id, index: reel?.opening ? 0 : Infinity });
  const index = reel?.id === at.id ? at.index : 0;
  const frame = reel?.frames[index];
  const scenes = useMemo(() => (end ? unroll(end, reel?.frames ?? []) : []), [end, reel]);
  const go = (index: number) => setAt({ id: reel?.id, index });
  useEffect(() => {
    // A seat's reel grows under one id as the others move, so rest just past its last frame.
    if (reel && index > reel.frames.length) go(reel.frames.length);
    if (!frame) return;
    const beats = frame.cut ? 1.5 + frame.cut.length : index ? 1 : 0.5;
    const timer = setTimeout(() => go(index + 1), (beats * FRAME_MS) / speed);
    return () => clearTimeout(timer);
  }, [reel?.id, index, speed, Math.min(index + 1, reel?.frames.length ?? 0)]);
  return {
    frame,
    scene: (scenes[index] ?? end) as End,
    skip: () => go(Infinity),
    replay: () => go(0),
  };
}
