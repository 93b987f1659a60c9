import pytest
from support import ROOT

from kcwidget.classroom.rounds.log import RoundsLog

SAMPLE = (ROOT / "tests" / "data" / "rounds-v1.jsonl").read_text("utf-8")
SCORES = {"Ada": (1, 1), "Zoë": (0, 1), "Cy": (1, 1)}


def log_of(folder, data):
    log = RoundsLog(folder)
    log.file.parent.mkdir()
    log.file.write_bytes(data.encode() if isinstance(data, str) else data)
    return log


@pytest.mark.parametrize(
    "text",
    [SAMPLE, SAMPLE.rstrip().replace("\n", "\r"), "\ufeff" + SAMPLE.replace("\n", "\r\n\r\n")],
    ids=len,
)
def test_version_1_opens_whole(tmp_path, text):
    log = log_of(tmp_path, text)
    series, switches = log.read()
    assert (series.scores(str), switches, log.damage) == (SCORES, (True, False), "")
    assert [list(map(str, each.moves)) for each in series.round.games] == [["draw"], []]


@pytest.mark.parametrize(
    "bad",
    [
        '{"game": "77d3e010", "step": 1, "mo',
        '{"game": "77d3e010", "step": 0, "moves": ["draw", "draw"]}',
        '{"game": "77d3e010", "step": 9, "moves": []}',
        '{"game": "other", "ended": true}',
        '{"rules": "twist", "start": null, "hints": true, "tables": [{"seats": [1, 2]}]}',
        "[7]",
        "7",
    ],
)
def test_a_damaged_line_costs_nothing_else_and_later_ones_count(tmp_path, bad):
    log = log_of(tmp_path, SAMPLE + bad)
    log.add({"game": "c41a9b52", "ended": True})
    series, _ = log.read()
    one, two = series.round.games
    assert (len(one.moves), two.is_ended, series.scores(str)) == (1, True, SCORES)
    assert log.damage == "1 damaged line of rounds-1.jsonl was passed over."


@pytest.mark.parametrize(
    ("data", "cause"),
    [(SAMPLE.replace('"version": 1', '"version": 2'), "later"), (SAMPLE.encode("utf-16"), "UTF-8")],
    ids=["later", "utf-16"],
)
def test_a_file_that_cannot_be_added_to_is_left_alone(tmp_path, data, cause):
    log = log_of(tmp_path, data)
    old, before = log.file, log.file.read_bytes()
    assert log.read()[0].round is None
    assert cause in log.damage
    log.add({"seated": False, "free_play": True})
    assert (old.read_bytes(), RoundsLog(tmp_path).read()[1].free_play) == (before, True)


def test_lines_wait_while_they_cannot_be_saved(tmp_path):
    log = RoundsLog(tmp_path)
    log.file.parent.write_text("in the way")
    log.add({"seated": False, "free_play": True})
    assert "aren't being saved" in log.failure
    log.file.parent.unlink()
    log.save_held()
    assert (log.failure, log.read()[1].free_play) == ("", True)
