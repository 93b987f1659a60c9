import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { useWords } from "../shared/words";
import type { GridState } from "./state";

export function Problems({ grid, onClose }: { grid: GridState; onClose(): void }) {
  const { say, plural } = useWords();
  const more = grid.problem_count - grid.problems.length;
  return (
    <Dialog
      wide
      title={say("Not counted")}
      onClose={onClose}
      buttons={<Button onPress={onClose}>{say("Close")}</Button>}
    >
      {grid.hidden ? (
        <p>{say("Files are named after pupils, so show names to see this list.")}</p>
      ) : (
        <ul class="kc-problems">
          {grid.problems.map((problem) => (
            <li>{problem}</li>
          ))}
          {more > 0 && (
            <li>
              {plural(
                "And {count} more. Print the report to see them all.",
                "And {count} more. Print the report to see them all.",
                more,
              )}
            </li>
          )}
        </ul>
      )}
    </Dialog>
  );
}
