"""Positions and a sample file that the lesson tests share."""

import kcwidget as kc
from support import DATA

SAMPLE = DATA / "lesson-v1.toml"
VACANCY = kc.Position.parse(
    "N: 5D 4C 3H | E: JH | S: 2C AH | W: 8C 7H 6C | hand 1: 9H 10S 4S 7D | hand 2: QD 7S"
)
"""`S to N` opens the way for 9H and 10S under the west."""
TWO_TURNS = kc.Position.parse(
    "N: 9C | E: QS | S: QC | W: 3S | hand 1: 7C 2H | hand 2: 8D 8H 5S | stock: 5C 6H 10C"
)
"""7C can only be played once the opponent has played a red 8."""
