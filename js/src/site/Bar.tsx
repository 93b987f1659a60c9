// The page's own controls, above whichever screen is on show.
import { useRef, useState } from "preact/hooks";
import { readChosen, saveFile } from "../shared/files";
import { phrase, useWords, type Words } from "../shared/words";
import { NameDialog } from "./NameDialog";
import type { Tidings } from "./Notices";
import { Switch } from "./Switch";
import type { Session } from "./session";
import { hasLessons, settings, type View } from "./settings";

/** One byte more than Python reads, so that it can tell that a file is too large. */
const MOST_BYTES = 20_000_001;

interface Props {
  session: Session;
  title: string;
  view: View;
  onView(view: View): void;
  tell(news: Tidings): void;
  onError(error: unknown): void;
}

export function Bar({ session, title, view, onView, tell, onError }: Props) {
  const words = useWords();
  const { say } = words;
  const [asking, setAsking] = useState<"name" | "hand in" | null>(null);
  const [hasGiven, setGiven] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);
  const { who, platform } = session;
  const mustAsk = settings.needs_name && !who && !hasGiven;

  const handIn = async () => {
    const file = await session.handIn();
    saveFile({ ...file, is_base64: false });
    tell(({ say }) =>
      say("Your browser is saving {file}. Give it to your teacher.", { file: file.name }),
    );
  };
  const onName = (name: string) => {
    setAsking(null);
    setGiven(true);
    tell(null); // it was for whoever was here before
    session
      .signIn(name)
      .then(() => (asking === "hand in" ? handIn() : undefined))
      .catch(onError)
      .finally(() => setGiven(false));
  };
  const cancel = () => {
    setAsking(null);
    session.keepLanguage();
  };
  const open = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    const reading = readChosen(file, MOST_BYTES);
    input.value = ""; // or choosing the same file again would be no change
    const found = await session.open(await reading);
    tell((words) => whatOpened(words, file.name, found));
  };

  return (
    <>
      <h1>{title}</h1>
      {settings.views.length > 1 && (
        <nav>
          <button type="button" aria-pressed={view === "player"} onClick={() => onView("player")}>
            {/* Translators: a tab, beside "Free play". Keep both short. */}
            {say("Learn")}
          </button>
          <button type="button" aria-pressed={view === "table"} onClick={() => onView("table")}>
            {say("Free play")}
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
              <span>{who ? say("Not you?") : say("Your name")}</span>
            </button>
          )}
          <button
            type="button"
            title={say("Save your work as a file, for your teacher or another device")}
            onClick={() => (who || hasGiven ? handIn().catch(onError) : setAsking("hand in"))}
          >
            {say("Hand in")}
          </button>
          <button
            type="button"
            title={say("Carry on from a file that Hand in saved")}
            onClick={() => chooser.current?.click()}
          >
            {say(phrase("Open", "button, a file"))}
          </button>
          <input
            ref={chooser}
            hidden
            type="file"
            onChange={(event) => open(event.currentTarget).catch(onError)}
          />
        </div>
      )}
      <Switch onChoose={(language) => session.chooseLanguage(language, false)} />
      {(asking || mustAsk) && (
        <NameDialog
          reason={reasonFor(words, mustAsk, !!who)}
          action={
            asking === "hand in"
              ? say("Hand in")
              : say(phrase("Start", "button, after typing a name or code"))
          }
          onName={onName}
          onLanguage={(language) => session.chooseLanguage(language, true)}
          onCancel={mustAsk ? undefined : cancel}
        />
      )}
    </>
  );
}

function whatOpened(
  { say, plural }: Words,
  file: string,
  found: Awaited<ReturnType<Session["open"]>>,
): string {
  if (!found) return say("{file} is somebody else's work.", { file });
  const gaps = { name: found.who.name, file };
  const opened = found.fits
    ? say("Carrying on as {name}, with the work from {file} added.", gaps)
    : say("Carrying on as {name}, but {file} has no work on these lessons.", gaps);
  const damage = plural(
    "{count} damaged line was skipped.",
    "{count} damaged lines were skipped.",
    found.damaged,
  );
  return found.damaged ? `${opened} ${damage}` : opened;
}

function reasonFor({ say }: Words, hasPuzzles: boolean, isNamed: boolean): string {
  if (hasPuzzles) return say("Each name gets its own puzzles, so use the one your teacher knows.");
  if (isNamed) return say("This browser keeps each name's work apart.");
  // Translators: "it" is the name that the learner is about to type.
  return say("What you have done so far is kept under it, in this browser.");
}
