"""Agreement with positions worked out by a separate, naive model of the rules."""

import pytest
from support.playing import count_paths, fewest_left, reference_rows

ROWS = reference_rows()


def test_every_row_and_rule_mix_is_here():
    assert len(ROWS) == 262 and len({position.rules for _, position in ROWS}) == 36


@pytest.mark.parametrize(
    ("key", "work_out"),
    [
        ("legal_moves", lambda position: sorted(position.legal_moves())),
        ("paths_4", lambda position: count_paths(position, 4)),
        ("paths_7", lambda position: count_paths(position, 7)),
        ("fewest_left", fewest_left),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_row(key, work_out):
    rows = [(row, position) for row, position in ROWS if row.get(key) is not None]
    assert rows
    for row, position in rows:
        assert work_out(position) == row[key], position
