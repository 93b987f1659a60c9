"""A game step by step: the scene and the words at each move, and reels of them to play back."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NotRequired, TypedDict

from kcwidget.engine.game import Game
from kcwidget.engine.moves import END
from kcwidget.engine.turn import Turn

from .advice import Line
from .narration import tell_cut, tell_move, whose
from .scene import Hands, Scene, build_scene


class Frame(TypedDict):
    """js/src/felt/reel.ts plays these."""

    changes: dict[str, Any]
    line: Line
    cut: NotRequired[list[list[tuple[str, str]]]]


def turn_starts(game: Game) -> list[int]:
    """The step at which each turn begins, over the whole game."""
    record = game._record
    ends = [step for step, move in enumerate(record.moves, 1) if move is END]
    return [0, *(step for step in ends if not record.positions[step].is_over)]


def scene_at(game: Game, step: int, viewer: int | None, hands: Hands = "own") -> Scene:
    record = game._record
    start = max(0, step - 1)
    while start and record.moves[start - 1] is not END:
        start -= 1
    position = record.positions[step]
    turn = Turn(record.moves[start:step], record.positions[start], position, record.names)
    return build_scene(position, record.names, viewer, hands, [turn])


def tell_step(game: Game, step: int, viewer: int | None = None) -> str:
    """The move that led to a step. Only `viewer`'s draws are named."""
    if step == 0:
        starter = game.players[game._record.positions[0].seat]
        return tell_cut(game.cut, starter) if game.cut else "This is where the game starts."
    before, move = game._record.positions[step - 1], game._record.moves[step - 1]
    return tell_move(before, move, game.players[before.seat], see_draw=before.seat == viewer)


def frames_of(
    game: Game, steps: Iterable[int], scenes: Sequence[Scene], end: Scene, *, with_cut: bool = False
) -> list[Frame]:
    """A frame for each step and its scene. Each holds only what changed, starting from `end`."""
    frames: list[Frame] = []
    for step, scene, previous in zip(steps, scenes, [end, *scenes], strict=False):
        mover = game._record.positions[step - 1 if frames else step].seat
        told = tell_step(game, step, scene["viewer"]) if frames else ""
        frames.append(
            {
                "changes": _changes(previous, scene),
                "line": (f"{whose(game.players[mover])} turn.", told),
            }
        )
    if with_cut:
        frames[0]["line"] = "The highest card starts.", tell_step(game, 0)
        frames[0]["cut"] = [
            [(name, str(card)) for name, card in cards.items()] for cards in game.cut
        ]
    return frames


def _changes(old: Scene, new: Scene) -> dict[str, Any]:
    changes: dict[str, Any] = {key: value for key, value in new.items() if value != old.get(key)}
    if "piles" in changes:
        changes["piles"] = {
            slot: pile for slot, pile in new["piles"].items() if pile != old["piles"][slot]
        }
    return changes
