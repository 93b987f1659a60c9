// A visit to a published page: who is here, and the round of Python and storage for each intent.
import type { ChosenFile } from "../protocol";
import { PartsModel } from "../shared/parts";
import type { Platform } from "./platform";
import type { Ask, News, Who } from "./python";
import { hasLessons, type Parts, settings } from "./settings";
import { carriedOver, HERE, keepSketch, sketchFor } from "./sketch";
import { note, type Shelf } from "./storage";

const GUEST = "";
const lastHere = note<Who>("learner");
const freeGame = note<unknown>(`game ${HERE}`);

export class Session {
  readonly model = new PartsModel({}, (intent) => this.deliver(intent));
  who: Who | null;
  /** Until Python has answered. */
  private sketch: Parts | null;
  private shown = new Map<string, string>();
  private queue: Promise<unknown> = Promise.resolve();
  private first: Parts = {};

  constructor(
    private ask: Ask,
    private shelf: Shelf,
    readonly platform: Platform,
    private onChange: () => void,
    private onError: (error: unknown) => void,
  ) {
    const known = lastHere.get();
    const { name } = platform;
    this.who = name && known?.name !== name ? { name, key: name } : known;
    this.sketch = sketchFor(this.who?.name);
    if (this.sketch) this.update(this.sketch);
    // On a shared computer, a tab left open must follow whoever has signed in since.
    addEventListener("storage", ({ key }) => {
      const now = key === lastHere.key && hasLessons && !name && lastHere.get();
      if (now && now.key !== this.key) location.reload();
    });
  }

  start() {
    return this.inTurn(async () => {
      if (hasLessons) {
        await this.enter(this.who && (await this.ask("identify", { name: this.who.name })));
      } else {
        this.show(await this.ask("open_table", { kept: null }));
      }
      this.first = Object.fromEntries(
        settings.views.map((view) => [`${view}/_state`, this.model.get(`${view}/_state`)]),
      );
      this.sketch = null;
    });
  }

  openFreePlay() {
    return this.inTurn(async () => {
      if (this.model.get("table/_state")) return;
      this.show(await this.ask("open_table", { kept: freeGame.get() }));
    });
  }

  signIn(name: string) {
    return this.inTurn(async () => this.enter(await this.ask("identify", { name })));
  }

  /** Carry on from a progress file, as whoever it belongs to. Null if that can't be. */
  open(file: ChosenFile) {
    return this.inTurn(async () => {
      const found = await this.ask("inspect", { file });
      if (this.platform.name && found.who.key !== this.key) return null;
      await this.enter(found.who, file);
      return found;
    });
  }

  handIn() {
    return this.inTurn(async () => {
      await this.exchange(null);
      return this.ask("hand_in", {});
    });
  }

  private get key() {
    return this.who?.key ?? GUEST;
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  private deliver(made: object) {
    const { sketch } = this;
    this.inTurn(async () => {
      const intent = sketch ? carriedOver(made, sketch, this.first) : made;
      if ((intent as { to: string }).to === "player") return this.exchange(intent);
      const news = await this.ask("receive", { intent, stored: null });
      if (settings.content.free_play) freeGame.set(await this.ask("keep_table", {}));
      this.show(news);
    }).catch(this.onError);
  }

  private async enter(who: Who | null, file?: ChosenFile) {
    const key = who?.key ?? GUEST;
    const guestsWork = who && !this.who ? await this.shelf.read(GUEST) : "";
    const stored = await this.shelf.read(key);
    const extra = [this.shelf.unsaved(key), guestsWork];
    const { kept } = this.platform;
    const news = await this.ask("sign_in", { name: who?.name ?? null, stored, extra, file, kept });
    this.who = who;
    await this.settle(stored, news);
    if (guestsWork && !this.shelf.unsaved(key)) await this.shelf.replace(GUEST, guestsWork, "");
    if (who && !this.platform.name) lastHere.set(who);
    if (news.text === null) await this.report();
  }

  private async exchange(intent: object | null) {
    const stored = await this.shelf.read(this.key);
    await this.settle(stored, await this.ask("receive", { intent, stored }));
  }

  /** A move is stored before it is shown. */
  private async settle(stored: string, news: News): Promise<void> {
    const { text, parts } = news;
    if (text !== null && !(await this.shelf.replace(this.key, stored, text))) {
      return this.exchange(null);
    }
    keepSketch(this.who?.name, parts);
    this.show(news);
    if (text !== null) await this.report();
  }

  private async report() {
    this.platform.onProgress?.(await this.ask("score", {}));
  }

  private show({ parts }: News) {
    this.update(parts);
    this.onChange();
  }

  /** Only what differs, so that a card picked up on the sketch stays picked up. */
  private update(parts: Parts) {
    const changes = Object.entries(parts).filter(([name, part]) => {
      const [before, now] = [this.shown.get(name), JSON.stringify(part)];
      this.shown.set(name, now);
      return now !== before;
    });
    this.model.update(Object.fromEntries(changes));
  }
}
