"""Check the strategy lesson's advice: play each line, then let experts finish the game."""

from random import Random
from statistics import fmean, stdev

from timing import hardware

import kcwidget as kc
from kcwidget.strategy.expert.evaluator import chance_after

DEALS = 400
# The lesson's step, then the line that it teaches and the others.
ADVICE = {
    1: ["end", "9C on N, end"],
    2: ["end", "8C on N, end"],
    3: ["10C on SE, end", "end", "10C 9D on SE, end"],
    4: ["AD on S, end", "JH on S, end", "QD on S, end"],
}


def result(view, line, seed, bot=kc.bots.expert):
    """Each line meets the same hidden cards for the same seed."""
    game = kc.Game(start=view.sample(Random(seed)).after(line), seed=seed)
    while not game.position.is_over:
        game.play_turn(bot)
    return 0.5 if game.position.winner is None else game.position.winner == view.seat


if __name__ == "__main__":
    print(hardware())
    (lesson,) = (lesson for lesson in kc.course() if lesson.title == "Holding back")
    for number, lines in ADVICE.items():
        view = lesson.steps[number - 1].position.view()
        results = [[result(view, line, seed) for seed in range(DEALS)] for line in lines]
        for line, won in zip(lines, results, strict=True):
            losses = [best - this for best, this in zip(results[0], won, strict=True)]
            print(
                f"step {number}, {line:20} said {chance_after(view, line):.0%}, "
                f"won {fmean(won):.0%}, "
                f"cost {fmean(losses):.0%} ± {1.96 * stdev(losses) / DEALS**0.5:.0%}",
                flush=True,
            )
