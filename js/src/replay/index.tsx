// The page that `game.save_html` writes: it replays from the data inside it, with no kernel.
import { widget } from "../shared/mount";
import { Replay } from "./Replay";

const el = document.getElementById("replay");
const data = JSON.parse(document.getElementById("game")?.textContent ?? "{}");
const nothing = () => {};
const model = { get: (name: string) => data[name], on: nothing, off: nothing, send: nothing };
if (el) widget(Replay).render({ model, el });
el?.querySelector<HTMLElement>(".kc-root")?.focus();
