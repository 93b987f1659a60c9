"""How often the evaluator's chances come true, after each turn that doesn't end its game."""

import sys

import numpy as np
from timing import hardware

import kcwidget as kc
from kcwidget.strategy.expert.evaluator import chance_after, options
from kcwidget.strategy.expert.network import SHIFT, SLOPE

FIRST_SEED = 10_000  # the correction was fitted to seeds 0 to 999


def forecasts(bots, games):
    """Rows of a seat, the chance given to one of its turns, and how its game ended."""
    rows = []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game, said = kc.Game(seed=seed), []
        while not game.position.is_over:
            if game.position.phase == "draw":
                game.play("draw")
            view = game.position.view()
            if bots[view.seat] is kc.bots.expert:
                moves, chance = options(view, limit=1)[0]
                game.play(moves)
            else:
                moves = game.play_turn(bots[view.seat]).moves
                chance = chance_after(view, [move for move in moves if move != "draw"])
            if not game.position.is_over:
                said.append((view.seat, chance))
        winner = game.position.winner
        rows += [(seat, p, 0.5 if winner is None else winner == seat) for seat, p in said]
    return np.array(rows, float)


def report(name, rows, in_full=False):
    _, said, won = rows.T
    tenths = np.minimum(said * 10, 9).astype(int)
    bins = [tenths == tenth for tenth in np.unique(tenths)]
    error = sum(abs((said - won)[each].sum()) for each in bins) / len(said)
    print(
        f"{name}: {len(said):,} turns, said {said.mean():.1%}, won {won.mean():.1%}, calibration "
        f"error {error:.1%}, Brier {np.mean((said - won) ** 2):.3f}, base rate's {won.var():.3f}"
    )
    if in_full:
        table = np.array([(each.sum(), said[each].mean(), won[each].mean()) for each in bins])
        for turns, chance, share in table:
            print(f"  {turns:6,.0f} turns: said {chance:.1%}, won {share:.1%}")
        print(
            "  the best fit to these games: SLOPE, SHIFT = {:.2f}, {:.2f}".format(*refit(*table.T))
        )


def refit(turns, said, won):
    """A straight line through the bins' log-odds, applied on top of the present correction."""
    won = won.clip(0.001, 0.999)
    odds = [np.log(share / (1 - share)) for share in (said, won)]
    slope, shift = np.polyfit(*odds, 1, w=np.sqrt(turns * won * (1 - won)))
    return slope * SLOPE, slope * SHIFT + shift


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    expert, greedy, beginner = kc.bots.expert, kc.bots.greedy, kc.bots.beginner
    print(hardware())
    report("expert against expert", forecasts([expert, expert], games), in_full=True)
    report("greedy against greedy", forecasts([greedy, greedy], games // 3))
    report("beginner against beginner", forecasts([beginner, beginner], games // 3))
    uneven = forecasts([greedy, expert], games // 3)
    report("greedy against expert", uneven[uneven[:, 0] == 0])
    report("expert against greedy", uneven[uneven[:, 0] == 1])
