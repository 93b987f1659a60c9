// What is laid over the middle of the board: the cut, and the result.

import type { ComponentChildren } from "preact";
import { Face } from "../shared/Card";
import { cardName } from "../shared/names";
import type { Line } from "../shared/scene";
import { useWords } from "../shared/words";

export function Cut({ rounds }: { rounds: [name: string, card: string][][] }) {
  const words = useWords();
  const { say } = words;
  return (
    <div class="kc-banner kc-cut">
      {/* Translators: a title. Each player cuts the deck, and the highest card starts. */}
      <div class="kc-title">{say("Cut to start")}</div>
      {rounds.slice(-2).map((cards, round) => (
        <div
          class="kc-cut-round"
          style={{ animationDelay: `${round * 0.9}s`, "--kc-players": cards.length }}
        >
          {cards.map(([name, card]) => (
            <span
              role="img"
              aria-label={say("{name}: {card}", { name, card: cardName(words, card) })}
            >
              <Face card={card} />
              <bdi>{name}</bdi>
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

export function Result({ result, children }: { result: Line; children?: ComponentChildren }) {
  return (
    <div class="kc-banner kc-result">
      <div class="kc-winner">
        <Face card="KH" />
        <div class="kc-title">{result[0]}</div>
        <Face card="KS" />
      </div>
      {children}
    </div>
  );
}
