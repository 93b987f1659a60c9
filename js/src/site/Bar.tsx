// The page's own controls, above whichever screen is on show.
import { useRef, useState } from "preact/hooks";
import { readChosen, saveFile } from "../shared/files";
import { plural, say } from "../shared/words";
import { NameDialog } from "./NameDialog";
import type { Session } from "./session";
import { hasLessons, settings, type View } from "./settings";

/** One byte more than Python reads, so that it can tell that a file is too large. */
const MOST_BYTES = 20_000_001;

interface Props {
  session: Session;
  view: View;
  onView(view: View): void;
  tell(news: string): void;
  onError(error: unknown): void;
}

export function Bar({ session, view, onView, tell, onError }: Props) {
  const [asking, setAsking] = useState<"name" | "hand in" | null>(null);
  const [hasGiven, setGiven] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);
  const { who, platform } = session;
  const mustAsk = settings.needs_name && !who && !hasGiven;

  const handIn = async () => {
    const file = await session.handIn();
    saveFile({ ...file, is_base64: false });
    tell(say("Your browser is saving {file}. Give it to your teacher.", { file: file.name }));
  };
  const onName = (name: string) => {
    setAsking(null);
    setGiven(true);
    tell(""); // it was for whoever was here before
    session
      .signIn(name)
      .then(() => (asking === "hand in" ? handIn() : undefined))
      .catch(onError)
      .finally(() => setGiven(false));
  };
  const open = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    const reading = readChosen(file, MOST_BYTES);
    input.value = ""; // or choosing the same file again would be no change
    const found = await session.open(await reading);
    if (!found) return tell(say("{file} is somebody else's work.", { file: file.name }));
    const gaps = { name: found.who.name, file: file.name };
    const opened = found.fits
      ? say("Carrying on as {name}, with the work from {file} added.", gaps)
      : say("Carrying on as {name}, but {file} has no work on these lessons.", gaps);
    const damage = plural(
      "{count} damaged line was skipped.",
      "{count} damaged lines were skipped.",
      found.damaged,
    );
    tell(found.damaged ? `${opened} ${damage}` : opened);
  };

  return (
    <>
      <h1>{document.title}</h1>
      {settings.views.length > 1 && (
        <nav>
          <button type="button" aria-pressed={view === "player"} onClick={() => onView("player")}>
            Learn
          </button>
          <button type="button" aria-pressed={view === "table"} onClick={() => onView("table")}>
            Free play
          </button>
        </nav>
      )}
      {hasLessons && view === "player" && (
        <div class="learner">
          {platform.name ? (
            <bdi>{who?.name}</bdi>
          ) : (
            <button type="button" class="who" onClick={() => setAsking("name")}>
              {who && <bdi>{who.name}</bdi>}
              <span>{who ? "Not you?" : "Your name"}</span>
            </button>
          )}
          <button
            type="button"
            title="Save your work as a file, for your teacher or another device"
            onClick={() => (who || hasGiven ? handIn().catch(onError) : setAsking("hand in"))}
          >
            Hand in
          </button>
          <button
            type="button"
            title="Carry on from a file that Hand in saved"
            onClick={() => chooser.current?.click()}
          >
            Open
          </button>
          <input
            ref={chooser}
            hidden
            type="file"
            onChange={(event) => open(event.currentTarget).catch(onError)}
          />
        </div>
      )}
      {(asking || mustAsk) && (
        <NameDialog
          reason={reasonFor(mustAsk, !!who)}
          action={asking === "hand in" ? "Hand in" : "Start"}
          onName={onName}
          onCancel={mustAsk ? undefined : () => setAsking(null)}
        />
      )}
    </>
  );
}

function reasonFor(hasPuzzles: boolean, isNamed: boolean): string {
  if (hasPuzzles) return "Each name gets its own puzzles, so use the one your teacher knows.";
  return isNamed
    ? "This browser keeps each name's work apart."
    : "What you have done so far is kept under it, in this browser.";
}
