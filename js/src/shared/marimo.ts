// marimo reruns the cells that use a widget only when the browser sets a trait, and our intents are
// messages. So once Python has answered one, we set a trait that says nothing more than that.
import type { Linked, Model } from "./link";

interface Settable extends Model {
  set(name: string, value: unknown): void;
  save_changes(): void;
}

/** Returns the way to stop. A change that a cell made reruns nothing, or it might never end. */
export function rerunCells(model: Model): () => void {
  if (!customElements.get("marimo-anywidget")) return () => {};
  const look = () => {
    const state = model.get("_state") as Partial<Linked> | undefined;
    const pick = (model.get("_picks") as string[] | undefined)?.at(-1);
    return { revision: state?.revision, intent: state?.answered?.at(-1), pick };
  };
  let before = look();
  const compare = () => {
    const now = look();
    const acted = now.intent !== before.intent && now.revision !== before.revision;
    const picked = now.pick !== before.pick;
    before = now;
    if (!acted && !picked) return;
    (model as Settable).set("_answer_seen", `${now.intent} ${now.pick}`);
    (model as Settable).save_changes();
  };
  const events = ["change:_state", "change:_picks"];
  for (const event of events) model.on(event, compare);
  return () => {
    for (const event of events) model.off(event, compare);
  };
}
