import { Art, Face } from "../shared/Card";
import { cardAndColor, cardName, slotName } from "../shared/names";
import { isCorner, rankOf, type Scene, vacancies } from "../shared/scene";
import { ENGLISH, plural, say } from "../shared/words";
import { fan } from "./geometry";
import { parts } from "./moves";

/** How a card or a slot is set off: pointed at, in the wrong, or able to move. */
export type Mark = "pointed" | "wrong" | "able" | undefined;

interface Props {
  slot: string;
  scene: Scene;
  /** The slot's own width, and a card's. */
  room: number;
  card: number;
  /** The legal move that a click here would make. */
  move?: string;
  picked: boolean;
  markOf(place: string): Mark;
  onClick(event: MouseEvent): void;
  onPointerDown?(event: PointerEvent): void;
}

const VACANCY_NOTES = { ends_turn: "fill it last", must_fill: "fill it", may_fill: "free to fill" };

function contents(slot: string, pile: string[]): string {
  const [highest, lowest] = [pile[0], pile.at(-1)];
  const name = slotName(ENGLISH, slot);
  if (!highest || !lowest) {
    return say(isCorner(slot) ? "{name}: empty corner, for a King" : "{name}: vacancy", { name });
  }
  return plural(
    "{name}: {lowest}",
    "{name}: {count} cards, from {highest}, down to {lowest}",
    pile.length,
    {
      name,
      highest: cardAndColor(ENGLISH, highest),
      lowest: cardAndColor(ENGLISH, lowest),
    },
  );
}

function action(move: string): string {
  const { from, verb } = parts(move);
  if (verb === "to") return "Move the pile here";
  return say(verb === "under" ? "Play {card} under here" : "Play {card} on here", {
    card: cardName(ENGLISH, from),
  });
}

/** The pixels that a tab needs for its word to lie flat. */
const UNDER_WIDTH = 46;

export function Slot(props: Props) {
  const { slot, scene, room, card, move, picked, markOf } = props;
  const pile = scene.piles[slot] ?? [];
  const goesUnder = parts(move ?? "").verb === "under";
  // Room is kept for the targets at both ends, so that a pile lies still as they come and go.
  const tab = Math.round(room > 3.6 * card ? card * 0.7 : card * 0.42);
  const left = pile.length && rankOf(pile[0] ?? "") !== "K" ? tab : 0;
  const right = pile.length && rankOf(pile.at(-1) ?? "") !== "A" ? tab : 0;
  const lefts = fan(pile.length, room - 4 - left - right, card);
  const folded = lefts.filter((at, index) => (lefts[index + 1] ?? Infinity) - at < card / 4);
  const width = (lefts.at(-1) ?? 0) + card;
  const start = Math.max(2 + left, Math.min((room - width) / 2, room - 2 - right - width));
  const tabStyle = { "--kc-tab": `${tab}px` };
  return (
    <button
      type="button"
      class="kc-slot"
      data-slot={slot}
      data-corner={isCorner(slot) || undefined}
      data-slim={tab < Math.max(card / 2, UNDER_WIDTH) || undefined}
      data-move={move}
      data-mark={markOf(slot)}
      aria-pressed={picked}
      aria-label={move ? `${contents(slot, pile)}. ${action(move)}` : contents(slot, pile)}
      onClick={props.onClick}
      onPointerDown={props.onPointerDown}
    >
      <span class="kc-slot-name">
        {room < (slot === scene.closing ? 160 : 100) ? slot : slotName(ENGLISH, slot)}
        {slot === scene.closing && <b> · filled</b>}
      </span>
      {pile.length > 0 ? (
        <span class="kc-pile" style={{ ...tabStyle, left: `${start}px`, width: `${width}px` }}>
          {scene.twist.includes(slot) && (
            <span class="kc-target kc-under" data-lit={goesUnder || undefined}>
              <i>↑</i>under
            </span>
          )}
          {pile.map((name, index) => (
            <span
              key={name}
              class="kc-card"
              data-card={name}
              data-mark={markOf(name)}
              data-played={scene.played.includes(name) || undefined}
              data-ascended={scene.ascended.includes(name) || undefined}
              style={{ left: `${lefts[index]}px`, zIndex: index + 1 }}
            >
              <Face card={name} />
            </span>
          ))}
          {folded.length > 0 && (
            <span class="kc-folded" style={{ left: `${folded.at(-1)}px` }}>
              +{folded.length}
            </span>
          )}
          {move && !goesUnder && (
            <span class="kc-target kc-on" data-lit>
              <i>↓</i>on
            </span>
          )}
        </span>
      ) : isCorner(slot) ? (
        <span class="kc-empty kc-crown" data-lit={move && true}>
          <Art name="crown" />
        </span>
      ) : (
        <span class="kc-empty kc-vacancy" data-lit={move && true}>
          <b>Vacancy</b>
          {vacancies(scene) > 1 ? "one of several" : scene.vacancy && VACANCY_NOTES[scene.vacancy]}
        </span>
      )}
    </button>
  );
}
