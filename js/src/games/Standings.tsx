import type { ComponentChildren } from "preact";
import type { GamesParts } from "../protocol";
import { useWords } from "../shared/words";

interface Props {
  rows: NonNullable<GamesParts["_standings"]>;
  children: ComponentChildren;
}

export function Standings({ rows, children }: Props) {
  const { say, plural, language } = useWords();
  const score = (points: number) =>
    Number.isInteger(points)
      ? plural("{count} pt", "{count} pts", points)
      : // Translators: {points} has a half in it, as in 1,5.
        say("{points} pts", { points: points.toLocaleString(language) });
  return (
    <>
      <ol class="kc-ranking" aria-label={say("Standings")}>
        {rows.map(([place, name, points, games]) => (
          <li value={place} data-leads={(place === 1 && points > 0) || undefined}>
            <b>{place}</b>
            <bdi title={name}>{name}</bdi>
            <small>{plural("{count} game", "{count} games", games)}</small>
            <b>{score(points)}</b>
          </li>
        ))}
      </ol>
      <div class="kc-bar">
        {say("A win is a point, and a tie is half a point.")}
        <span class="kc-spacer" />
        {children}
      </div>
    </>
  );
}
