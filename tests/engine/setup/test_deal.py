"""What a seed gives is a promise to teachers: never change the pinned values here."""

import random
from hashlib import sha256

import pytest

import kcwidget as kc


def test_pinned_deal():
    game = kc.Game(["Ada", "Ben"], seed=7)
    assert game.cut == [{"Ada": "4D", "Ben": "5C"}]
    assert str(game.position) == (
        "N: 2D | E: 9D | S: 7D | W: JD | hand 1: 3C 3H AS JH 8H 4C 9C"
        " | hand 2: QD 6H 4S 10C 2H 7S 6C | stock: 8D 3D KD 4D 10D 7C 6S 8S JS 10H 10S QC JC 8C 4H"
        " 5C 9H QS 3S 2S KH KC KS QH 5D AH 6D AD 5H 7H AC 9S 2C 5S | turn: 2 | phase: draw"
    )


def test_pinned_cut_with_a_tie():
    game = kc.Game(["Ada", "Ben"], seed=28)
    assert game.cut == [{"Ada": "4D", "Ben": "4H"}, {"Ada": "4S", "Ben": "KS"}]
    assert game.position.seat == 1


def test_pinned_deals_cuts_and_sketches_of_many_seeds():
    texts = []
    for n in range(100):
        game = kc.Game(2 + n % 5, seed=n**9, rules="dealt_king=replaced" if n % 2 else "classic")
        texts += [game.position, game.cut, kc.position(players=2 + n % 5, seat=n % 2, seed=n)]
        texts.append(kc.position(hand="9H 4S", south="", stock="5C ...", seed=n))
    assert sha256("\n".join(map(str, texts)).encode()).hexdigest()[:16] == "411d053f0ab68c05"


def test_only_those_tied_for_highest_cut_again():
    for seed in range(100):
        game = kc.Game(6, seed=seed)
        still_in = list(game.players)
        for cards in game.cut:
            assert list(cards) == still_in
            still_in = [name for name in cards if cards[name].rank == max(cards.values()).rank]
        assert still_in == [game.players[game.position.seat]]


def test_naming_the_first_player_skips_the_cut_and_keeps_the_cards():
    game = kc.Game(["Ada", "Ben"], seed=7, first="Ada")
    assert (game.cut, game.position.seat) == ([], 0)
    assert game.position.hands == kc.Game(seed=7).position.hands


def test_dealt_kings():
    replaced = 0
    for seed in range(50):
        stays = kc.Game(seed=seed).position
        assert [len(pile) for pile in stays.piles.values()] == [1] * 4 + [0] * 4
        piles = list(kc.Game(seed=seed, rules="dealt_king=replaced").position.piles.values())
        assert all(len(pile) == 1 and pile[0].rank < 13 for pile in piles[:4])
        replaced += any(piles[4:])
        # With no stock to refill the side, a King stays.
        full = kc.Game(seed=seed, rules="dealt_king=replaced, hand_size=24").position
        assert [len(pile) for pile in full.piles.values()] == [1] * 4 + [0] * 4
    assert replaced


def test_hands_must_leave_the_four_side_cards():
    with pytest.raises(ValueError, match="at most 8 cards each"):
        kc.Game(6, rules=kc.Rules(hand_size=9))


def test_the_global_generator_is_left_alone():
    state = random.getstate()
    kc.Game().play_turn(kc.bots.random)
    kc.position()
    assert random.getstate() == state
