import pytest
from support.playing import RULE_MIXES

import kcwidget as kc
from kcwidget.display.rule_sheet import CLAUSES


def test_the_move_list_marks_vacancies_and_ascending_plays(twist):
    game = kc.Game(["Ada", "Ben"], start=twist)
    game.play("S to N, 9H under W, 4S on S, end, draw")
    assert game.move_list().splitlines() == [
        "Turn 1",
        "   1  Ada moves the south pile onto 3♥ in the north, which leaves the south vacant."
        "  [vacancy]",
        "   2  Ada plays 9♥ under 8♣ in the west.  [ascending]",
        "   3  Ada fills the south with 4♠.",
        "   4  Ada ends the turn.",
        "Turn 2",
        "   5  Ben draws a card.",
    ]
    game.seek_turn(1)
    assert game.step == 4
    with pytest.raises(ValueError, match="from 0 to 1"):
        game.seek_turn(2)


def test_each_mix_of_rules_has_its_own_sheet():
    def sheet(rules):
        return tuple(
            clause.text
            for clause in CLAUSES
            if all(getattr(rules, name, False) == value for name, value in clause.when.items())
        )

    assert len(set(map(sheet, RULE_MIXES))) == len(RULE_MIXES)
