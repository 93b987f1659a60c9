// The four methods that a bundle needs, over parts that arrive as messages.
import type { Linked, Model } from "./link";

const MAX_UNANSWERED = 16;

const meaning = (intent: object) => JSON.stringify({ ...intent, id: null });

export class PartsModel implements Model {
  private listeners = new Map<string, Set<() => void>>();
  private unanswered: { id: string }[] = [];

  constructor(
    private parts: Record<string, unknown>,
    private deliver: (intent: object) => void,
  ) {}

  get(name: string) {
    return this.parts[name];
  }

  on(event: string, callback: () => void) {
    this.listeners.set(event, (this.listeners.get(event) ?? new Set()).add(callback));
  }

  off(event: string, callback: () => void) {
    this.listeners.get(event)?.delete(callback);
  }

  send(message: unknown) {
    // Polls repeat.
    this.unanswered = this.unanswered.filter((old) => meaning(old) !== meaning(message as object));
    // However long the wait, the first is the move that counts and the last is the one awaited.
    this.unanswered = [...this.unanswered.slice(0, MAX_UNANSWERED - 1), message as { id: string }];
    this.deliver(message as object);
  }

  update(changes: Record<string, unknown>) {
    Object.assign(this.parts, changes);
    // Intents are taken in order, so one answer stands for all before it.
    const { answered } = this.parts._state as Linked;
    const last = this.unanswered.findLastIndex(({ id }) => answered.includes(id));
    this.unanswered = this.unanswered.slice(last + 1);
    for (const name of Object.keys(changes)) {
      for (const callback of this.listeners.get(`change:${name}`) ?? []) callback();
    }
  }

  /** Safe even if they did arrive: a screen drops an id that it has seen, or an old revision. */
  sendAgain() {
    for (const intent of this.unanswered) this.deliver(intent);
  }
}
