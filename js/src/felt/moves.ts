// Look moves up in the list that Python sent. No rule is known here.

/** `9H under W` is from 9H, `S to N` from S. What a player has picked up is such a `from`. */
export function parts(move: string) {
  const [from = "", verb = "", to = ""] = move.split(" ");
  return { from, verb, to };
}

export const isSlot = (from: string) => /^[NESW]{1,2}$/.test(from);

/** The legal move for each slot that takes what is picked up. No slot can offer two. */
export function targets(legal: string[], picked: string | null): Record<string, string> {
  const moves = legal.filter((move) => parts(move).from === picked && parts(move).to);
  return Object.fromEntries(moves.map((move) => [parts(move).to, move]));
}

/** The move that putting something down on a slot means: the legal one, or else a wrong try. */
export function meaning(legal: string[], picked: string, slot: string, under: boolean): string {
  const verb = isSlot(picked) ? "to" : under ? "under" : "on";
  return targets(legal, picked)[slot] ?? `${picked} ${verb} ${slot}`;
}
