// A published page: it gives a bundle the same model that a notebook would, from Python in a worker.
import { render } from "preact";
import { Bar } from "./Bar";
import { Notices, type Standing } from "./Notices";
import { findPlatform } from "./platform";
import { startPython } from "./python";
import { Session } from "./session";
import { settings, type View } from "./settings";
import { HERE } from "./sketch";
import { loadBundle, stage } from "./stage";
import { note, Shelf } from "./storage";
import "../host/host.css";
import "./site.css";

const header = document.querySelector("header") as HTMLElement;
const notices = document.querySelector("#notices") as HTMLElement;
const lastView = note<View>(`view ${HERE}`);
const standing: Standing = { loaded: 0, isSaving: true, failure: null, news: "" };
let view = settings.views.find((each) => each === lastView.get()) ?? settings.views[0];

function change(changes: Partial<Standing>) {
  Object.assign(standing, changes);
  render(<Notices standing={{ ...standing }} onDismiss={() => tell("")} />, notices);
}
const tell = (news: string) => change({ news });
const fail = (cause: string, isTooOld = false) => change({ failure: { cause, isTooOld } });
const onError = (error: unknown) => tell((error as Error).message);

const ask = startPython({ onLoaded: (loaded) => change({ loaded }), onFailure: fail });
const platform = findPlatform(tell);
const onSaving = (isSaving: boolean) => isSaving !== standing.isSaving && change({ isSaving });
const shelf = new Shelf(onSaving, platform.account);
const session = new Session(ask, shelf, platform, draw, onError);

function draw() {
  render(<Bar {...{ session, view, tell, onError }} onView={turnTo} />, header);
  stage(session.model, view, session.who?.key ?? "").catch((error) => fail(`${error}`));
}

function turnTo(wanted: View) {
  view = wanted;
  if (settings.content.free_play) {
    lastView.set(view);
    if (view === "table") session.openFreePlay().catch(onError);
  }
  draw();
}

/** Not before Python runs, so that nothing else is fetched while somebody waits. */
async function keepForOffline() {
  if (settings.scorm) return; // the address is the LMS's, and a score needs it online
  await Promise.all(settings.views.map(loadBundle));
  await navigator.serviceWorker.register(settings.offline, { updateViaCache: "none" });
}

// News lies over the screen, so it goes as soon as the learner carries on.
for (const type of ["pointerdown", "keydown"]) {
  document.querySelector("main")?.addEventListener(type, () => tell(""), { capture: true });
}

const started = session.start();
header.replaceChildren();
change({});
turnTo(view);
started.then(
  () => {
    change({ loaded: null });
    document.body.dataset.ready = "";
    keepForOffline().catch(() => {}); // plain HTTP has no service workers, nor have some frames
  },
  (error) => fail(error.message),
);
