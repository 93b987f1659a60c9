import type { Scene } from "../shared/scene";
import { cardCount } from "../shared/words";

export function Seats({ scene, totals }: { scene: Scene; totals?: number[] | null }) {
  return (
    <ul class="kc-seats" aria-label="Players">
      {scene.names.map((name, seat) => {
        const count = scene.counts[seat] ?? 0;
        return (
          <li key={name} aria-current={seat === scene.mover && scene.phase !== "over"} title={name}>
            <bdi>{name}</bdi>
            <span>
              · {scene.names.length > 2 ? count : cardCount(count)}
              {scene.names.length > 2 && <span class="kc-unseen"> cards</span>}
              {totals && ` · ${totals[seat]} pts`}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
