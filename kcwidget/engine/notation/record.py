"""The saved-game format, version 1. docs/formats.md describes it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager

from kcwidget.engine.errors import NotationError, quote, suggest, whole_number
from kcwidget.engine.players import check_name
from kcwidget.engine.position import Position
from kcwidget.engine.refusals import IllegalMove
from kcwidget.engine.rules import read_rules
from kcwidget.engine.setup.deal import Cut, highest_seats
from kcwidget.engine.setup.shuffle import MAX_SEED
from kcwidget.engine.text.typed import split_lines, tidy
from kcwidget.engine.turn import split_turns
from kcwidget.engine.works.record import Record

from .cards import read_cards
from .position import write_position

VERSION = 1
_TITLE = "kcwidget game"
_TAKEN_BACK = "# moves taken back at the end: "  # a remark, so that version 1 can carry it
_KEYS = ("rules", "seed", "cut", "start", "step", "moves")


def write_record(record: Record) -> str:
    start = record.positions[0]
    lines = [f"{_TITLE}, version {VERSION}"]
    lines += [
        f"player {number}: {_write_name(name)}" for number, name in enumerate(record.names, 1)
    ]
    lines += [f"rules: {start.rules}", f"seed: {record.seed}"]
    if record.cut:
        lines.append("cut: " + ", ".join(" ".join(cards.values()) for cards in record.cut))
    lines.append(f"start: {write_position(start, with_rules=False)}")
    if record.step < len(record.moves):
        lines.append(f"step: {record.step}")
    if record.undone:
        lines.append(f"{_TAKEN_BACK}{record.undone}")
    lines.append("moves:")
    turns = split_turns(record.moves, record.positions, record.names)
    return "\n".join([*lines, *(", ".join(turn.moves) for turn in turns), ""])


def _write_name(name: str) -> str:
    if name.isprintable() and name == name.strip() and not name.startswith('"'):
        return name
    return json.dumps(name, ensure_ascii=not name.isprintable())


def read_record(text: str, source: str) -> Record:
    """Read and replay a saved game. Errors name `source` and the line."""
    lines = (
        (number, line.strip())
        for number, line in enumerate(split_lines(text), 1)
        if line.strip() and not line.lstrip().startswith("#")
    )
    number, title = next(lines, (1, ""))
    with _at(source, number):
        _check_title(title)
    header = _read_header(lines, source)
    record = _start_record(header, source)
    for number, line in (header["moves"], *lines):
        with _at(source, number):
            for move, position in record.positions[-1]._steps(line or ()):
                record.moves.append(move)
                record.positions.append(position)
    record.step = len(record.moves)
    if "step" in header:
        with _at(source, header["step"][0]):
            record.step = _read_number(header["step"][1], "step", len(record.moves))
    if undone := re.search(rf"{_TAKEN_BACK}([0-9]{{1,9}})", text):
        record.undone = min(int(undone[1]), len(record.moves) - record.step)
    return record


@contextmanager
def _at(source: str, line: int) -> Iterator[None]:
    where = f"{source}, line {line}"
    try:
        yield
    except IllegalMove as error:
        error.args = (f"{where}: `{error.refusal.move}`: {error}",)
        raise
    except ValueError as error:
        kind = type(error) if isinstance(error, NotationError) else NotationError
        raise kind(f"{where}: {error}") from None


def _check_title(line: str) -> None:
    title = re.fullmatch(
        rf"{_TITLE},? version:? ([0-9]{{1,6}})", " ".join(tidy(line).lower().split())
    )
    if not title:
        raise NotationError(f"this isn't a saved game, which starts `{_TITLE}, version {VERSION}`")
    if int(title[1]) != VERSION:
        raise NotationError(
            f"the game is saved in version {title[1]} of the format, and this kcwidget reads "
            f"version {VERSION}: upgrade kcwidget to open it"
        )


_Header = dict[str, tuple[int, str]]


def _read_header(lines: Iterator[tuple[int, str]], source: str) -> _Header:
    """Each key up to `moves`, with its line number and value."""
    header: _Header = {}
    for number, line in lines:
        with _at(source, number):
            label, colon, value = line.partition(":")
            key = re.sub(r"^player ?", "player ", " ".join(tidy(label).lower().split()))
            if not colon or not (key in _KEYS or re.fullmatch(r"player [1-6]", key)):
                ending = suggest(key, ("player 1", *_KEYS)) if colon else "it has no colon"
                raise NotationError(f"{quote(label)} is not part of a saved game: {ending}")
            if key in header:
                raise NotationError(f"`{key}` is already given on line {header[key][0]}")
        header[key] = number, value.strip()
        if key == "moves":
            break
    for key in ("start", "rules", "moves"):
        if key not in header:
            raise NotationError(f"{source} has no `{key}:` line; was the file cut short?")
    return header


def _start_record(header: _Header, source: str) -> Record:
    with _at(source, header["rules"][0]):
        rules = read_rules(header["rules"][1])
    with _at(source, header["start"][0]):
        start = Position.parse(header["start"][1], rules)
        keys = [f"player {seat + 1}" for seat in range(len(start.hands))]
        if set(keys) != {key for key in header if key.startswith("player")}:
            raise NotationError(f"{len(keys)} hands need the lines `player 1:` to `{keys[-1]}:`")
    names: list[str] = []
    for key in keys:
        with _at(source, header[key][0]):
            name = _read_name(header[key][1])
            check_name(name, names)
            names.append(name)
    record = Record(tuple(names), [start])
    if "seed" in header:
        with _at(source, header["seed"][0]):
            record.seed = _read_number(header["seed"][1], "seed", MAX_SEED)
    if "cut" in header:
        with _at(source, header["cut"][0]):
            record.cut = _read_cut(header["cut"][1], start)
    return record


def _read_name(text: str) -> str:
    if not text.startswith('"'):
        return text
    try:
        return str(json.loads(text))
    except ValueError:
        raise NotationError(
            f"the name {quote(text)} starts with a quote, so must end with one"
        ) from None


def _read_number(text: str, name: str, most: int) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text):
        raise NotationError(f"{name} must be a whole number, not {quote(text)}")
    return whole_number(int(text), name, 0, most)


def _read_cut(text: str, start: Position) -> Cut:
    cut: Cut = []
    seats = list(range(len(start.hands)))
    for cards in map(read_cards, text.split(",")):
        if len(seats) == 1:
            raise NotationError(f"the cut goes on after player {seats[0] + 1} has won it")
        if len(cards) != len(seats):
            raise NotationError(f"this round of the cut needs {len(seats)} cards, not {len(cards)}")
        cut.append(dict(zip(seats, cards, strict=True)))
        seats = highest_seats(cut[-1])
    if seats != [start.seat]:
        raise NotationError(f"player {start.seat + 1} starts, but didn't win the cut")
    return cut
