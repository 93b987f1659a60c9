import { Face } from "../shared/Card";
import { cardName } from "../shared/names";
import type { Scene } from "../shared/scene";
import { useWords } from "../shared/words";
import "./others.css";

/** The hands that aren't at the front, when everybody's is shown. */
export function OtherHands({ scene }: { scene: Scene }) {
  const words = useWords();
  if (!scene.others.length) return null;
  return (
    <div class="kc-others">
      {scene.others.map(
        (cards, seat) =>
          seat !== scene.viewer && (
            <div
              role="img"
              aria-label={words.say("{name}: {cards}", {
                name: scene.names[seat] ?? "",
                cards: cards.map((card) => cardName(words, card)).join(", "),
              })}
            >
              <bdi>{scene.names[seat]}</bdi>
              {cards.map((card) => (
                <span key={card} data-card={card}>
                  <Face card={card} />
                </span>
              ))}
            </div>
          ),
      )}
    </div>
  );
}
