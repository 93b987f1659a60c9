import { Button } from "../shared/Button";
import { count, type GridState } from "./state";

interface Props {
  grid: GridState;
  onOpen(pupil: number, code: string): void;
}

export function Rules({ grid, onOpen }: Props) {
  return (
    <div class="kc-broken">
      <div class="kc-heading">Rules most often broken</div>
      {!grid.rules.length && <p>None so far.</p>}
      <ol>
        {grid.rules.map(({ code, words, times, pupils, who }) => (
          <li key={code} data-rule={code} style={{ "--kc-part": `${(100 * pupils) / grid.here}%` }}>
            <div>
              <b>{words}</b>
              <small>
                {count(pupils, "pupil")}, {count(times, "time")}
              </small>
            </div>
            <div class="kc-who">
              {who.map(([id, name, often]) => (
                <Button key={id} onPress={() => onOpen(id, code)}>
                  <bdi>{name}</bdi>
                  {often > 1 && <small>×{often}</small>}
                </Button>
              ))}
              {pupils > who.length && <small>and {pupils - who.length} more</small>}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
