import { say } from "../shared/words";

export interface Standing {
  /** How much of Python has arrived, in percent. Null once it runs. */
  loaded: number | null;
  isSaving: boolean;
  failure: { cause: string; isTooOld: boolean } | null;
  news: string;
}

export function Notices({ standing, onDismiss }: { standing: Standing; onDismiss(): void }) {
  const { loaded, isSaving, failure, news } = standing;
  return (
    <>
      {failure && (
        <p class="warning" role="alert">
          {failure.isTooOld
            ? "This browser is too old to run the game. Update it, or try another device."
            : "The game couldn't carry on. Check the connection, and load the page again."}{" "}
          <small>{failure.cause}</small>
          <button type="button" onClick={() => location.reload()}>
            Load again
          </button>
        </p>
      )}
      {!isSaving && (
        <p class="warning" role="alert">
          This browser isn't saving your work. Press Hand in before you leave, and Open next time.
        </p>
      )}
      {loaded !== null && !failure && (
        <label class="loading">
          <progress max={100} value={loaded} />
          <span>{loaded < 100 ? say("Loading: {loaded}%", { loaded }) : "Starting…"}</span>
        </label>
      )}
      <div role="status">
        {news && (
          <p class="news">
            <span>{news}</span>
            <button type="button" onClick={onDismiss}>
              OK
            </button>
          </p>
        )}
      </div>
    </>
  );
}
