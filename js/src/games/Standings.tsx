import type { ComponentChildren } from "preact";
import type { GamesParts } from "../protocol";
import { plural } from "../shared/words";

interface Props {
  rows: NonNullable<GamesParts["_standings"]>;
  children: ComponentChildren;
}

export function Standings({ rows, children }: Props) {
  return (
    <>
      <ol class="kc-ranking" aria-label="Standings">
        {rows.map(([place, name, points, games]) => (
          <li value={place} data-leads={(place === 1 && points > 0) || undefined}>
            <b>{place}</b>
            <bdi title={name}>{name}</bdi>
            <small>{plural("{count} game", "{count} games", games)}</small>
            <b>{plural("{count} pt", "{count} pts", points)}</b>
          </li>
        ))}
      </ol>
      <div class="kc-bar">
        A win is a point, and a tie is half a point.
        <span class="kc-spacer" />
        {children}
      </div>
    </>
  );
}
