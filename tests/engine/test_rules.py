import pytest
from support.playing import RULE_MIXES

import kcwidget as kc
from kcwidget.engine.rules import read_rules


def test_the_two_named_games():
    both = {"dealt_king": "stays", "hand_size": 7}
    twist = {"ascending": True, "vacancy": "ends_turn", "kings": "corner", "draw": "start"}
    classic = {"ascending": False, "vacancy": "may_fill", "kings": "free", "draw": "end"}
    assert kc.Rules.named("twist") == kc.Rules() == kc.Rules(**twist, **both)
    assert kc.Rules.named(" Classic") == kc.Rules(**classic, **both)
    assert kc.Rules.named("classic", draw="start") == kc.Rules(**classic | {"draw": "start"})


def test_text_and_repr_rebuild_every_mix():
    for rules in [*RULE_MIXES, kc.Rules(hand_size=3)]:
        assert read_rules(str(rules).upper()) == rules == eval(repr(rules), {"Rules": kc.Rules})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"draw": "strat"}, "did you mean `start`"),
        ({"ascending": "no"}, "True or False"),
        ({"hand_size": 0}, "from 1 to 24"),
        ({"hand_size": 25}, "from 1 to 24"),
    ],
)
def test_bad_values(changes, cause):
    with pytest.raises(ValueError, match=cause):
        kc.Rules(**changes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("clasic", "did you mean `classic`"),
        ("twist, king=free", "did you mean `kings`"),
        ("twist classic", "as in `draw=end`"),
        ("draw=end, draw=start", "twice"),
        ("hand_size=many", "whole number"),
    ],
)
def test_bad_text(text, cause):
    with pytest.raises(kc.NotationError, match=cause):
        read_rules(text)
