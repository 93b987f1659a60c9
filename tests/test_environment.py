from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import kcwidget as kc
from kcwidget.environment import MOVES, env


# PettingZoo's test remarks on any masked observation, but for those of its own card games.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.parametrize("options", [{}, {"players": 6, "rules": "classic", "render_mode": "ansi"}])
def test_pettingzoo_s_own_tests(options):
    api_test(env(**options), num_cycles=300)
    seed_test(lambda: env(**options), num_cycles=200)


def test_masks_are_the_legal_moves_and_the_winner_is_rewarded():
    game, rng, rewards = env(players=3), Random(0), {}
    game.reset(seed=7)
    assert game.unwrapped.game.turns[0].before == kc.Game(3, seed=7).position
    for agent in game.agent_iter():
        observation, rewards[agent], over, _, _ = game.last()
        actions = np.flatnonzero(observation["action_mask"])
        position = game.unwrapped.game.position
        assert {MOVES[action] for action in actions} == set(position.legal_moves())
        game.step(None if over else rng.choice(actions))
    assert rewards.pop(f"player_{position.winner}") == 1
    assert list(rewards.values()) == [-0.5, -0.5]


def test_an_observation_hides_what_the_seat_can_t_see():
    game = env()
    game.reset(seed=1)
    table, agent = game.unwrapped, game.agent_selection
    seen = table.observe(agent)["observation"]
    table.game = kc.Game(start=table.game.position.view().sample(Random(2)))
    assert np.array_equal(table.observe(agent)["observation"], seen)
