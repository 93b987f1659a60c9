// A served page: it gives a bundle the same model that a notebook would.
import type { Model } from "../shared/link";
import { PartsModel } from "../shared/parts";
import { type Connection, keepConnected } from "./socket";
import "./host.css";

const WORDS: Record<Connection, string> = {
  open: "",
  lost: "Reconnecting… Your work is safe.",
  resting: "This page is resting. Touch it to carry on.",
  stranger: "",
  full: "This class is full just now. You will get in when somebody leaves.",
  failed: "This page couldn't be opened. Tell your teacher, who can see why.",
};

const el = document.querySelector("main") as HTMLElement;
const banner = document.querySelector("#connection") as HTMLElement;
const loading: Promise<{ default: { render(view: { model: Model; el: HTMLElement }): void } }> =
  import(el.dataset.bundle as string);
const windowName = Math.random().toString(36).slice(2);
let isShown = false;

/** What a screen needs to open as it was, kept for this window alone. */
function bookmark(latest?: unknown): string {
  try {
    if (latest) sessionStorage.setItem(location.pathname, JSON.stringify(latest));
    return sessionStorage.getItem(location.pathname) ?? "null";
  } catch {
    return JSON.stringify(model.get("_bookmark") ?? null); // storage may be refused
  }
}

async function show() {
  isShown = true;
  const bundle = await loading.catch(() => location.reload()); // the line dropped as it loaded
  if (!bundle) return;
  el.replaceChildren();
  bundle.default.render({ model, el });
}

const model = new PartsModel({ _served: true }, (intent) => socket.send(JSON.stringify(intent)));
const socket = keepConnected({
  address() {
    const url = new URL(el.dataset.socket as string, location.href.replace(/^http/, "ws"));
    url.searchParams.set("window", windowName);
    url.searchParams.set("bookmark", bookmark());
    return url.href;
  },
  onMessage(text, isFirst) {
    const changes = JSON.parse(text);
    if (changes._bookmark) bookmark(changes._bookmark);
    model.update(changes);
    if (isFirst) model.sendAgain();
    if (!isShown) show();
  },
  onConnection(connection) {
    banner.textContent = WORDS[connection];
    banner.dataset.connection = connection;
    if (connection === "stranger") location.reload();
  },
});

// On a shared computer, a tab left open must follow whoever has signed in since.
const tabs = new BroadcastChannel(location.pathname);
tabs.onmessage = ({ data }) => data !== el.dataset.socket && location.reload();
tabs.postMessage(el.dataset.socket);
