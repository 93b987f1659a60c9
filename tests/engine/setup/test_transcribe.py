import re
from itertools import product
from random import Random

import pytest

import kcwidget as kc
from kcwidget.engine.slots import SLOT_NAMES

BOARD = {"north": "4C", "east": "JS", "south": "2D", "west": "8H"}
HAND = "9H 9D 5C 5S QC QD 2S"
MIXES = [
    dict(zip(("ascending", "vacancy", "kings", "draw", "dealt_king"), values, strict=True))
    for values in product(
        (True, False),
        ("ends_turn", "must_fill", "may_fill"),
        ("corner", "free"),
        ("start", "end", "stuck"),
        ("stays", "replaced"),
    )
]


def random_game(rng, mix):
    rules = kc.Rules(**mix, hand_size=rng.choice([2, 7, 7, 8]))
    game = kc.Game(rng.randint(2, 6), seed=rng.getrandbits(32), rules=rules)
    bot = rng.choice([kc.bots.random, kc.bots.beginner])
    while not game.position.is_over:
        game.play_turn(bot)
    return game


def tell(game, seat, rng):
    """What one seat saw of some or all of a game, with some of the board forgotten."""
    moves = game.moves[: rng.choice([None, None, rng.randint(1, game.step)])]
    game.seek(0)
    start = p = game.position
    told = []
    for move in moves:
        after = p.after(move)
        if p.seat == seat and len(after.stock) < len(p.stock):
            told.append(f"draw {p.stock[0]}")
            told += ["end"] * (move == "end")
        else:
            told.append(move)
        p = after
    forgotten = rng.choice([(), ("N", "W"), tuple(SLOT_NAMES)])
    sketch = {SLOT_NAMES[s]: pile for s, pile in start.piles.items() if s not in forgotten}
    hands = [hand if i == seat else None for i, hand in enumerate(start.hands)]
    return moves, told, p, {**sketch, "hands": hands, "seat": start.seat, "rules": start.rules}


def check_a_random_game(rng, mix):
    real = random_game(rng, mix)
    seat = rng.randrange(len(real.players))
    moves, told, end, sketch = tell(real, seat, rng)
    game = kc.transcribe(told, real.players, **sketch)
    assert game.moves == moves
    assert set(game.position.hands[seat]) == set(end.hands[seat])
    game.seek(0)
    start = kc.Position.parse(str(game.position))  # which refuses a card that is there twice
    assert sum(map(len, (*start.piles.values(), *start.hands, start.stock))) == 52
    for slot, pile in start.piles.items():
        assert pile == sketch.get(SLOT_NAMES[slot], pile)


@pytest.mark.parametrize("first", range(2))
def test_random_games_told_from_one_seat_under_every_mix_of_rules(first):
    rng = Random(first)
    for mix in MIXES:
        check_a_random_game(rng, mix)


def test_a_spoiled_game_is_blamed_on_its_first_impossible_move():
    rng, blamed = Random(1), 0
    for mix in MIXES[::3]:
        real = random_game(rng, mix | {"draw": "start"})
        _, told, _, sketch = tell(real, 0, rng)
        at = rng.randrange(len(told))
        told[at] = f"{rng.choice('A23456789JQK')}{rng.choice('SHDC')} on {rng.choice('NESW')}"
        try:
            kc.transcribe(told, **sketch)
        except kc.ImpossiblePosition as error:
            number = int(re.match(r"move (\d+)", str(error))[1])
            assert number > at
            assert kc.transcribe(told[: number - 1], **sketch).step == number - 1
            blamed += 1
    assert blamed > 15


def test_a_scenario_can_be_stepped_through_saved_and_reviewed(tmp_path):
    moves = "draw 3H, 3H on N, end, draw, 7S on W, end"
    game = kc.transcribe(moves, ["Ada", "Ben"], **BOARD, hand=HAND)
    assert [turn.player for turn in game.turns] == ["Ada", "Ben"]
    assert "1 turn" in str(kc.review(game, "Ada"))
    game.save(tmp_path / "game.txt")
    assert kc.Game.load(tmp_path / "game.txt").position == game.position
    game.seek(0)
    assert set(game.position.hands[0]) == set(HAND.split())
    assert game.position.after(moves) == kc.transcribe(moves, **BOARD, hand=HAND).position


def test_what_the_moves_leave_open_is_as_in_the_sketch():
    sketch = {"north": "4C", "hand": "3H 9D", "seed": 4}
    game = kc.transcribe("red 3 on N", **sketch)
    assert game.position == kc.position(**sketch).after("3H on N")


def test_unseen_kings_sink_to_the_last_cards_of_the_stock():
    game = kc.transcribe("draw, end, " * 30, **BOARD)
    assert {card.rank for card in game.position.stock} == {13}


@pytest.mark.parametrize(
    ("moves", "sketch", "number", "reason"),
    [
        ("draw, 3S on N", BOARD, 2, "both are black"),
        ("draw 3D, 3H on N", BOARD | {"hand": "9H"}, 2, "holds only 9♥ and 3♦"),
        ("draw KH, end", BOARD, 2, "holds K♥, and a King can't be kept"),
        ("draw, end, draw, end, draw 2H, KS on NE", BOARD, 6, "would have had K♠ earlier"),
        ("draw, end, " * 31, BOARD, 62, "must be holding a King"),
        ("draw 4C", BOARD, 1, "already on the table"),
        ("draw 3H", {"stock": "5C 3H ..."}, 1, "further down the stock"),
        ("draw 3H", {"stock": "5C ..."}, 1, "can't be next"),
        ("draw 3H, end, draw, 3H on N", BOARD, 4, "in the hand of Player 1"),
        ("3H on N, 3H on E", {}, 2, "already played, at move 1"),
        ("draw, end, draw", {"stock": "5C"}, 3, "stock is empty"),
        ("3H on N, end", BOARD | {"hand": "3H"}, 2, "game is over"),
        ("draw, 3H on N", {"rules": "classic"}, 1, "don't draw now"),
        ("3H on N, N to NE", {}, 2, "Whichever cards"),
        ("3H on N, 3D on E", {"hand": "3H 3D 4S"}, 2, "needed somewhere else"),
        ("draw 4C, end", BOARD | {"rules": "classic"}, 1, "already on the table"),
        ("QH on NE", {}, 1, "Only a King"),
    ],
)
def test_the_error_names_the_move_and_the_cause(moves, sketch, number, reason):
    with pytest.raises(kc.ImpossiblePosition, match=f"^move {number}, .*{reason}"):
        kc.transcribe(moves, **sketch)


def test_unnamed_sides_hide_the_kings_that_no_hand_can_hold():
    game = kc.transcribe("N to E, S to W, 3H on N, 3D on S, end, " + "draw, end, " * 32)
    assert [game.position.piles[side][0].rank for side in "EW"] == [13, 13]


def test_bad_arguments():
    with pytest.raises(TypeError, match="did you mean `north`"):
        kc.transcribe("end", nroth="4C")
    with pytest.raises(kc.NotationError, match="say which, 3H or 3D"):
        kc.transcribe("red 3 on N")
    with pytest.raises(kc.NotationError, match="one card"):
        kc.transcribe("draw 3H 4H")


def test_a_named_draw_is_played_only_when_that_card_is_next():
    game = kc.Game(start=kc.position(stock="3H ...", phase="draw"))
    with pytest.raises(kc.IllegalMove, match="4♠ isn't the next card") as caught:
        game.play("draw 4S")
    assert (caught.value.code, caught.value.refusal.cards, game.step) == ("wrong_draw", ("4S",), 0)
    assert "3" not in str(caught.value)
    with pytest.raises(kc.NotationError, match="write `draw`"):
        game.position.view().after("draw 3H")
    assert game.play("Draw a three of hearts").moves == ["draw"]
    assert game.position.why_not("draw 3H").code == "no_draw"
