from collections import deque
from random import Random

import pytest
from support.playing import RULE_MIXES, fewest_left, playout, reference_rows

import kcwidget as kc
from kcwidget.engine.cards import DECK
from kcwidget.engine.position import from_setup
from kcwidget.engine.setup.unchecked import Setup
from kcwidget.engine.slots import CORNERS, SIDES
from kcwidget.strategy.solver.solve import most_shed

# The other rules only say when cards are dealt and drawn.
TURN_RULES = [rules for rules in RULE_MIXES if (rules.draw, rules.dealt_king) == ("start", "stays")]
each_turn_rule = pytest.mark.parametrize("rules", TURN_RULES, ids=str)


def crafted(rng, rules, hand_size):
    """A random board with vacancies and Kings, often from so few ranks that much of it fits."""
    span = rng.randint(max(4, hand_size // 4 + 3), 13)
    lowest = rng.choice([1, 14 - span, rng.randint(1, 14 - span)])
    cards = [card for card in DECK if lowest <= card.rank < lowest + span]
    rng.shuffle(cards)
    hand, cards = cards[:hand_size], cards[hand_size:]
    other, piles, vacant = cards.pop(), {}, rng.choice([0, 0, 0.2, 0.5])
    for slot in rng.sample(SIDES + CORNERS, 8):
        heads = [card for card in cards if slot in SIDES or card.rank == 13]
        pile = heads[:1] if rng.random() >= (vacant if slot in SIDES else 0.6) else []
        while pile and rng.random() < 0.4 and (fit := [c for c in cards if c.fits(pile[-1])]):
            pile.append(fit[0])
        piles[slot] = tuple(pile)
        cards = [card for card in cards if card not in pile]
    return from_setup(Setup(piles, [tuple(hand), (other,)], rules=rules))


def left_after(position, line):
    """The cards that a line leaves, having checked that it is legal and just finishes the turn."""
    seat = position.seat
    for move in line[:-1]:
        position = position.after(move)
        assert position.seat == seat
    after = position.after(line[-1])
    if line[-1] == "end":
        return len(position.hands[seat])
    assert after.winner == seat
    return 0


def best_by_search(position):
    """The fewest cards left, and the fewest moves that leave them, by breadth-first search."""
    seat, results = position.seat, []
    seen, waiting = {position}, deque([(position, 0)])
    while waiting:
        current, length = waiting.popleft()
        for move in current.legal_moves():
            if move == "end":
                results.append((len(current.hands[seat]), length + 1))
            elif (after := current.after(move)).is_over:
                return 0, length + 1
            elif after not in seen:
                seen.add(after)
                waiting.append((after, length + 1))
    return min(results)


def assert_leaves(position, fewest):
    assert left_after(position, kc.solve(position)) == fewest, position
    assert most_shed(position) == len(position.hands[position.seat]) - fewest, position


def test_it_agrees_with_every_reference_row():
    rows = [(row, p) for row, p in reference_rows() if row.get("fewest_left") is not None]
    assert len(rows) > 150
    for row, position in rows:
        assert_leaves(position, row["fewest_left"])


def test_it_agrees_with_exhaustive_search_in_games_under_every_rule_mix():
    phases = set()
    for seed, rules in enumerate(RULE_MIXES):
        for position in list(playout(kc.Game(2 + seed % 5, seed=seed, rules=rules).position, seed))[
            ::9
        ]:
            if position.phase in ("play", "closing") and len(position.hands[position.seat]) < 8:
                assert_leaves(position, fewest_left(position))
                phases.add(position.phase)
    assert phases == {"play", "closing"}


@each_turn_rule
def test_it_agrees_with_exhaustive_search_on_crafted_boards(rules):
    rng = Random(str(rules))
    for _ in range(60):
        position = crafted(rng, rules, rng.randint(3, 7))
        assert_leaves(position, fewest_left(position))


@each_turn_rule
def test_it_agrees_with_exhaustive_search_on_a_large_hand_with_two_vacancies(rules):
    hand = "KH 10H 10D 9S 7C 7D 5H 4S 4C 2D AH"
    position = kc.position(north="8H", east="", south="3C", west="", hand=hand, rules=rules)
    assert_leaves(position, fewest_left(position))


@each_turn_rule
def test_no_line_is_shorter(rules):
    rng = Random(f"short {rules}")
    for _ in range(30):
        position = crafted(rng, rules, rng.randint(1, 4))
        line = kc.solve(position)
        assert (left_after(position, line), len(line)) == best_by_search(position), position


@each_turn_rule
def test_with_large_hands_no_move_beats_it_and_its_own_makes_progress(rules):
    """Too large to search. But if this holds everywhere, the solver is exact and shortest."""
    rng = Random(f"large {rules}")
    for size in (10, 14, 20, 30):
        position = crafted(rng, rules, size)
        while not position.is_over and position.seat == 0:
            line = kc.solve(position)
            outcomes = {move: outcome(position, move) for move in position.legal_moves()}
            promised = left_after(position, line), len(line)
            assert promised == outcomes[line[0]] == min(outcomes.values()), position
            position = position.after(line[0])


def outcome(position, move):
    """The cards left and the moves made, if the solver takes over after this move."""
    after = position.after(move)
    if move == "end" or after.is_over:
        return len(after.hands[0]), 1
    return len(after.hands[0]) - most_shed(after), 1 + len(kc.solve(after))


def test_hidden_cards_and_the_order_of_a_hand_do_not_sway_it():
    rng = Random(1)
    for rules in TURN_RULES * 5:
        position = crafted(rng, rules, 12)
        hand = " ".join(reversed(position.hands[0]))
        board = " | ".join(f"{slot}: {' '.join(p) or '-'}" for slot, p in position.piles.items())
        twin = kc.Position.parse(
            f"{board} | hand 1: {hand} | hand 2: {position.hands[1][0]}", rules
        )
        assert twin == position
        for same in (twin, position.view(), position.view().sample(rng)):
            assert kc.solve(same) == kc.solve(position)


def test_the_twist_is_used_and_the_fill_comes_last(twist):
    assert ", ".join(kc.solve(twist)) == "N to W, S to W, 9H under W, 10S under W, QC on N, 4S on S"


QUIET = {"north": "AS", "east": "AC", "south": "AH", "west": "AD"}
NO_TWIST = kc.Rules(ascending=False)
EXAMPLES = {
    "nothing fits": ({"hand": "5H 9C"}, "end"),
    "Kings come first": (
        {"north": "6C", "hand": "5H QS KH KS 9C"},
        "KH on NE, KS on SE, 5H on N, QS on NE, end",
    ),
    "a King's run follows it": (
        {"north": "6C", "hand": "5H QS KH 9C"},
        "KH on NE, QS on NE, 5H on N, end",
    ),
    "a free King still goes to a corner": (
        {"north": "QS", "east": "", "hand": "KH 5H", "rules": kc.Rules(kings="free")},
        "KH on NE, 5H on E",
    ),
    "a King on a side makes a vacancy": ({"east": "KD", "hand": "5H 9C"}, "E to NE, 9C on E, end"),
    "runs aren't interleaved": (
        {"north": "9C", "east": "9S", "hand": "8H 8D 7S 7C 6H 6D JH"},
        "8H on N, 7C on N, 6H on N, 8D on E, 7S on E, 6D on E, end",
    ),
    "a run stays on one pile": (
        {"north": "9C", "east": "8D", "hand": "8H 7S 6H"},
        "8H on N, 7S on N, 6H on N",
    ),
    "no pile moves for nothing": ({"north": "9C", "east": "8D", "hand": "7S"}, "7S on E"),
    "no more vacancies than it needs": (
        {"north": "9C", "east": "8D", "south": "KD", "hand": "4S 3H"},
        "S to NE, 4S on S, 3H on S",
    ),
    "a card links two piles": (
        {"north": "9C", "east": "7S", "hand": "8D 4S QH"},
        "8D on N, E to N, QH on E, end",
    ),
    "a pile is better than a vacancy": ({"north": "9C", "east": "", "hand": "8D"}, "8D on N"),
    "the twist rather than a fill and a pile move": (
        {"north": "8C", "east": "", "hand": "9H 4S", "rules": kc.Rules(vacancy="must_fill")},
        "9H under N, 4S on E",
    ),
    "no twist where it gains nothing": ({"north": "8C", "east": "", "hand": "9H"}, "9H on E"),
    "a fill and a pile move in the classic game": (
        {"north": "8C", "east": "", "hand": "9H 4S", "rules": "classic"},
        "9H on E, N to E, 4S on N",
    ),
    "with no twist, the only fill ends the turn": (
        {"north": "8C", "east": "", "hand": "9H 4S", "rules": NO_TWIST},
        "9H on E, end",
    ),
    "with no twist, a second vacancy keeps the turn going": (
        {"north": "8C", "east": "", "south": "", "hand": "9H 4S QH", "rules": NO_TWIST},
        "9H on E, N to E, QH on N, 4S on S",
    ),
    "a closing turn only continues its run": (
        {"north": "9C", "east": "6C", "hand": "8D 5H 4S", "phase": "closing E"},
        "5H on E, 4S on E, end",
    ),
}


@pytest.mark.parametrize(("sketch", "line"), EXAMPLES.values(), ids=EXAMPLES)
def test_natural_lines(sketch, line):
    assert ", ".join(kc.solve(kc.position(**QUIET | sketch))) == line


@pytest.mark.parametrize("ask", [kc.solve, most_shed])
def test_it_needs_a_turn_in_progress(ask, twist):
    won = kc.position(north="4C", hand="3H").after("3H on N")
    for position, code in ((kc.Game(seed=1).position, "draw_first"), (won, "game_over")):
        for source in (position, position.view()):
            with pytest.raises(kc.IllegalMove) as caught:
                ask(source)
            assert caught.value.code == code
    with pytest.raises(ValueError, match="isn't this seat's turn"):
        ask(twist.view(1))
    with pytest.raises(TypeError, match=r"game\.position, not Game"):
        ask(kc.Game(seed=1))
