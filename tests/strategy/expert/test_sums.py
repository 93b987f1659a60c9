"""With NumPy or without, the expert sees the same chances, to the last bit."""

import subprocess
import sys
from random import Random

import numpy as np

import kcwidget as kc
from kcwidget.strategy.expert import numpy_sums, plain_sums
from kcwidget.strategy.expert.features import CODES, RUNGS, count_rows


def test_both_ways_give_the_same_numbers():
    rng = Random(1)
    ladders = [tuple(rng.choices(range(CODES), k=RUNGS)) for _ in range(400)]
    firsts, seconds = rng.choices(ladders, k=3000), rng.choices(ladders, k=3000)
    rows = [
        count_rows(*rng.choices(range(22), k=2), rng.randrange(36), rng.random() < 0.5)
        for _ in firsts
    ]
    assert plain_sums.log_odds(firsts, seconds, rows) == numpy_sums.log_odds(firsts, seconds, rows)


def test_no_sum_of_these_weights_is_ever_rounded():
    """Else the order of adding would matter, and could settle a near tie either way."""
    rungs, counts, output = numpy_sums.weights()
    grain = 2.0**-24 * float(np.spacing(np.abs(output).astype(np.float16)).min())
    most_of_a_unit = 2 * RUNGS * np.abs(rungs).max() + 4 * np.abs(counts).max()
    assert 2 * most_of_a_unit * np.abs(output).sum() / grain < 2**53


PLAY_AND_REVIEW = """
game = kc.Game(seed=3)
while not game.position.is_over:
    if game.position.phase == "draw":
        game.play("draw")
    game.play((kc.bots.greedy, kc.bots.expert)[game.position.seat](game.position.view(), None))
review = kc.review(game)
seen = repr([[turn.moves for turn in game.turns], review.chances, review, review._repr_html_()])
"""


def test_the_expert_and_the_review_need_no_numpy():
    here = {"kc": kc}
    exec(PLAY_AND_REVIEW, here)
    code = "import sys; sys.modules['numpy'] = None; import kcwidget as kc"
    there = subprocess.check_output(
        [sys.executable, "-c", f"{code}{PLAY_AND_REVIEW}print(ascii(seen))"]
    )
    assert there.decode().strip() == ascii(here["seen"])
