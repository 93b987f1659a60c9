// Puts the player's or the table's own bundle on the page.
import { childOf } from "../shared/child";
import type { Model } from "../shared/link";
import { phrase, type Words } from "../shared/words";
import { settings, urlOf, type View } from "./settings";

type Bundle = { default: { render(view: { model: Model; el: HTMLElement }): () => void } };

const SLOW = [phrase("One moment."), phrase("Your click is kept, and will be answered.")];
const main = document.querySelector("main") as HTMLElement;
const waiting = document.querySelector("#waiting") as HTMLElement;

export const loadBundle = (view: View): Promise<Bundle> => import(urlOf(`${view}.js`));

export function sayWaiting({ say }: Words) {
  waiting.textContent = say("Shuffling the cards…");
}

let shown = "";
let remove = () => {};

/** It is drawn afresh for another `owner`, so that nothing of one learner's is left for the next. */
export async function stage(site: Model, view: View, owner: string) {
  const wanted = site.get(`${view}/_state`) ? `${view} ${owner}` : "";
  if (wanted === shown) return;
  shown = wanted;
  const bundle = wanted ? await loadBundle(view) : null;
  if (wanted !== shown) return;
  remove();
  remove = () => {};
  main.replaceChildren(...(bundle ? [] : [waiting]));
  if (!bundle) return;
  for (const each of settings.views) {
    const style = document.querySelector(`#${each}-style`) as HTMLLinkElement;
    style.media = each === view ? "all" : "not all";
  }
  const child = childOf(site, view);
  // Scrolling to it would hide whose work this is on a phone, and move a page that frames ours.
  const ours: Record<string, unknown> = { _served: true, _stays_put: true, _slow: SLOW };
  const model = { ...child, get: (name: string) => ours[name] ?? child.get(name) };
  remove = bundle.default.render({ model, el: main });
}
