import { Player } from "../player/Player";
import type { DeskState, Watched } from "../protocol";
import { Face } from "../shared/Card";
import { useChild } from "../shared/child";
import { type Model, useTrait } from "../shared/link";
import { Watching } from "./Watching";
import "./desk.css";

export function Desk({ model }: { model: Model }) {
  const { doing, child } = useTrait<DeskState>(model, "_state");
  const watched = useTrait<Watched | null>(model, "_watched");
  const inner = useChild(model, child);
  if (doing === "paused") return <Paused />;
  if (watched) return <Watching watched={watched} />;
  return <Player key={child} model={inner} />;
}

function Paused() {
  return (
    <section class="kc-root kc-paused" aria-label="Paused" tabIndex={-1}>
      <div class="kc-no-table" aria-hidden="true">
        {["KS", "KH", "KC", "KD"].map((card) => (
          <Face card={card} />
        ))}
      </div>
      <div role="alert">
        <div class="kc-title">Paused</div>
        Look at your teacher. Your place is kept.
      </div>
    </section>
  );
}
