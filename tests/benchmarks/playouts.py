"""Steps per CPU-second in two-player random games, dealing included, beside RLCard's Uno."""

from functools import partial
from random import Random

import rlcard
from rlcard.games.uno.game import UnoGame
from timing import hardware, interleave, per_cpu_second, spread

import kcwidget as kc

rng = Random(0)


def kings():
    position, steps = kc.Game(seed=rng.getrandbits(32)).position, 0
    while not position.is_over:
        position = position.after(rng.choice(position.legal_moves()))
        steps += 1
    return steps


def uno_env(env):
    (state, _), steps = env.reset(), 0
    while not env.is_over():
        state, _ = env.step(rng.choice(list(state["legal_actions"])))
        steps += 1
    return steps


def uno_game(game):
    (state, _), steps = game.init_game(), 0
    while not game.is_over():
        state, _ = game.step(rng.choice(state["legal_actions"]))
        steps += 1
    return steps


def main():
    bare = UnoGame()
    bare.np_random.seed(0)
    games = {
        "kcwidget": kings,
        'rlcard.make("uno")': partial(uno_env, rlcard.make("uno", config={"seed": 0})),
        "bare UnoGame": partial(uno_game, bare),
    }
    for game in games.values():
        game()  # the first one loads modules
    rates = interleave({name: partial(per_cpu_second, g, 0.2) for name, g in games.items()}, 21)
    print(f"{hardware()}, RLCard {rlcard.__version__}")
    for name, values in rates.items():
        ratios = [ours / theirs for ours, theirs in zip(rates["kcwidget"], values, strict=True)]
        print(f"{name:20} {spread(values):32} kcwidget / this: {spread(ratios, '.2f')}")


if __name__ == "__main__":
    main()
