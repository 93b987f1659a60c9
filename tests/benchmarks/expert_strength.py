"""The expert's share of the wins against greedy bots, with each deal played from every seat."""

from statistics import fmean, stdev

from solver import RULE_MIXES
from timing import hardware

import kcwidget as kc

TABLES = [
    ("twist", 2, 4000),
    ("classic", 2, 400),
    *((rules, players, 420) for rules in ("twist", "classic") for players in (3, 4, 5, 6)),
    (kc.Rules(hand_size=3), 2, 200),
    (kc.Rules(hand_size=11), 2, 100),
]


def play(rules, players, games, seed=1):
    bots = {"expert": kc.bots.expert} | {f"greedy {n}": kc.bots.greedy for n in range(1, players)}
    results = kc.tournament(bots, games, seed=seed, rules=rules, progress=False)
    assert not results.forfeits, results.forfeits
    return results


if __name__ == "__main__":
    print(hardware())
    for rules, players, games in TABLES:
        results = play(rules, players, games)
        low, high = results.interval("expert")
        share = f"{results.win_rate('expert'):.1%} ({low:.1%} to {high:.1%})"
        print(f"{rules}, {players} players, {games} games: {share}", flush=True)
    for players in (2, 4, 6):
        deals = [play(rules, players, players, seed) for seed, rules in enumerate(RULE_MIXES)]
        shares = [deal.win_rate("expert") for deal in deals]
        mean, margin = fmean(shares), 2 * stdev(shares) / len(shares) ** 0.5
        print(f"a deal of every rule mix, {players} players: {mean:.1%} ± {margin:.1%}", flush=True)
