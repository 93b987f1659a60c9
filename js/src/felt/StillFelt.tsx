import { type Marks, NO_MARKS, type Scene } from "../shared/scene";
import { Felt } from "./Felt";

interface Props {
  scene: Scene;
  marks?: Marks;
  wrong?: string[];
  /** Cards of the hand to show as tapped. */
  chosen?: string[];
}

const nothing = () => {};

/** A table that is only looked at. */
export function StillFelt({ scene, marks = NO_MARKS, wrong = [], chosen }: Props) {
  return (
    <Felt
      scene={scene}
      legal={[]}
      picked={null}
      onPick={nothing}
      onMove={nothing}
      answer={scene}
      marks={marks}
      wrong={wrong}
      tapping={chosen && { cards: chosen, toggle: nothing }}
    />
  );
}
