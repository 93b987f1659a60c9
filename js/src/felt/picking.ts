import { useState } from "preact/hooks";
import type { Line, Scene } from "../shared/scene";
import { cardLabel, slotName } from "../shared/words";
import { isSlot, targets } from "./moves";

/** What is picked up, which lasts only as long as the revision, and the line that goes with it. */
export function usePicking(scene: Scene, legal: string[], revision: number) {
  const [last, setLast] = useState<{ from: string | null; revision: number }>();
  const picked = last?.revision === revision && legal.length ? last.from : null;
  const pick = (from: string | null) => setLast({ from, revision });
  if (!picked || scene.phase === "draw") return { picked, pick, line: null };
  const name = isSlot(picked) ? `The ${slotName(picked)} pile` : cardLabel(picked);
  const line: Line = Object.keys(targets(legal, picked)).length
    ? [`${name} is picked up.`, "Put it on a place that is lit, or choose it again to put it back."]
    : [`${name} has nowhere to go just now.`, "Try it on a pile to see why, or pick another card."];
  return { picked, pick, line };
}
