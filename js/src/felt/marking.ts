// Drawing on the felt. While a tool is chosen nothing is legal, so presses only come here.

import { useRef, useState } from "preact/hooks";
import { isRepeat } from "../shared/Button";
import { useWhile } from "../shared/passing";
import { isCorner, type Line, type Marks, type Scene, sayLine } from "../shared/scene";
import { phrase, useWords } from "../shared/words";
import { isUnder } from "./drag";
import { meaning } from "./moves";

export type Tool = "arrow" | "highlight";
export type Marking = ReturnType<typeof useMarking>;

interface Shown {
  revision: number;
  scene: Scene;
  legal: string[];
  marks: Marks;
}

/** Each adds the mark, or takes it away if it is there. */
interface Toggles {
  onArrow(move: string): void;
  onHighlight(place: string): void;
}

const FROM: Line = [
  phrase("Draw an arrow."),
  phrase("Choose a card, a side pile or the stock. Draw the same arrow again to rub it out."),
];
const TO: Line = [phrase("Where to?"), phrase("Choose the place that the arrow points at.")];
const LIGHT: Line = [
  phrase("Highlight."),
  phrase("Choose a card or a place. Choose it again to put it out."),
];

function placeOf(target: EventTarget | null) {
  const nearest = (selector: string) => (target as Element | null)?.closest<HTMLElement>(selector);
  const holder = nearest("[data-slot]");
  const card = nearest(".kc-felt [data-card]")?.dataset.card;
  return { holder, slot: holder?.dataset.slot, card, isStock: !!nearest(".kc-stock") };
}

export function useMarking({ revision, scene, legal, marks }: Shown, toggles: Toggles) {
  const words = useWords();
  const [tool, setTool] = useState<Tool | null>(null);
  const [from, setFrom] = useWhile<string>(revision);
  const pressed = useRef<string | null>(null);

  const tailAt = (target: EventTarget | null) => {
    const { slot, card } = placeOf(target);
    if (!slot) return card ?? null;
    return scene.piles[slot]?.length && !isCorner(slot) ? slot : null;
  };

  const finishArrow = (tail: string | null, target: EventTarget | null, event: MouseEvent) => {
    const { holder, slot } = placeOf(target);
    if (!tail || !holder || !slot || slot === tail) return false;
    const drawn = marks.arrows.filter((move) => move.startsWith(`${tail} `));
    toggles.onArrow(meaning([...legal, ...drawn], tail, slot, isUnder(event, holder)));
    setFrom(null);
    return true;
  };

  const drawArrow = (event: MouseEvent) => {
    if (placeOf(event.target).isStock) toggles.onArrow("draw");
    if (finishArrow(from, event.target, event)) return;
    const tail = tailAt(event.target);
    setFrom(tail === from ? null : tail);
  };

  const highlight = (event: MouseEvent) => {
    const { slot, card, isStock } = placeOf(event.target);
    let places = [card ?? slot ?? (isStock ? "stock" : undefined)];
    // A key can't reach the cards of a pile, so each press moves the light along them.
    if (slot && !card && !event.detail) {
      const round = [slot, ...(scene.piles[slot] ?? [])];
      const lit = round.findLastIndex((place) => marks.highlights.includes(place));
      places = [round[lit], round[lit + 1]];
    }
    for (const place of places) if (place) toggles.onHighlight(place);
  };

  const choose = (tool: Tool | null) => {
    setFrom(null);
    setTool(tool);
  };
  const handlers = {
    onClick(event: MouseEvent) {
      if (tool && !isRepeat(event)) (tool === "arrow" ? drawArrow : highlight)(event);
    },
    onPointerDown(event: PointerEvent) {
      pressed.current = tool === "arrow" && !event.button ? tailAt(event.target) : null;
      // A finger is held by what it first touched, and must be let go to end somewhere else.
      if (pressed.current) (event.target as Element).releasePointerCapture(event.pointerId);
    },
    onPointerUp(event: PointerEvent) {
      finishArrow(pressed.current, event.target, event);
      pressed.current = null;
    },
  };
  return {
    tool,
    from,
    choose,
    cancel: () => choose(from ? tool : null),
    line: tool && sayLine(words, { arrow: from ? TO : FROM, highlight: LIGHT }[tool]),
    handlers,
  };
}
