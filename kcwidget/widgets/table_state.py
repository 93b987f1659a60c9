"""What the table's front end is told. js/src/table/state.ts has the same fields."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kcwidget.display.advice import Line, advise
from kcwidget.display.narration import tell_match, tell_result, tell_state, whose
from kcwidget.display.story import tell_step
from kcwidget.engine.game import Game
from kcwidget.engine.moves import DRAW, END, Move
from kcwidget.engine.scoring import match_winners
from kcwidget.engine.words import count

from .sitting import Sitting


@dataclass(frozen=True)
class Question:
    """Something to confirm before `action` is taken."""

    title: str
    text: str
    yes: str
    no: str
    action: Callable[[], None]

    @property
    def words(self) -> list[str]:
        return [self.title, self.text, self.yes, self.no]

    @classmethod
    def about_dropping(cls, game: Game, action: Callable[[], None]) -> Question:
        later = count(game.last_step - game.step, "later move")
        text = f"You are looking at an earlier moment. Playing on from here forgets the {later}."
        return cls("Play on from here?", text, "Play from here", "Keep the game", action)

    @classmethod
    def from_the_coach(cls, warning: str, move: Move, action: Callable[[], None]) -> Question:
        return cls(
            "Wait a moment!",
            warning,
            "End my turn" if move is END else "Fill it anyway",
            "Keep looking",
            action,
        )


def table_state(sitting: Sitting, question: Question | None) -> dict[str, Any]:
    game, scene = sitting.game, sitting.scene()
    position, covered_for, totals = game.position, sitting.covered_for, sitting.totals
    legal = []
    if scene["viewer"] == position.seat and not sitting.bot_to_move:
        legal = position.view().legal_moves()
    elif covered_for == position.seat and position.phase == "draw":
        legal = [DRAW]  # drawing takes the screen, too
    return {
        "scene": scene,
        "legal": list(map(str, legal)),
        "line": _line(sitting, scene["viewer"]),
        "heard": "" if game._looking_back else tell_step(game, game.step, scene["viewer"]),
        "result": _result(sitting) if position.is_over else None,
        "totals": totals,
        "more_deals": bool(totals and not match_winners(totals)),
        "show_hands": sitting.hands,
        "question": question and question.words,
        "cover": None if covered_for is None else game.players[covered_for],
        "bot_waits": sitting.bot_to_move,
        "can_undo": sitting.undo_step() is not None,
        "looking_back": game._looking_back,
        "step": game.step,
        "last_step": game.last_step,
        "turn_starts": game._turn_starts(),
    }


def _line(sitting: Sitting, viewer: int | None) -> Line:
    game, position = sitting.game, sitting.game.position
    name = game.players[position.seat]
    if game._looking_back:
        return f"Move {game.step} of {game.last_step}.", tell_step(game, game.step, viewer)
    if position.is_over:
        return _result(sitting)
    if sitting.bot_to_move:
        return f"{whose(name)} turn.", "The bot is waiting for you to let it play."
    if sitting.covered_for is not None:
        return f"{whose(name)} turn.", "Pass the screen over. The cards stay hidden until then."
    if viewer is None:
        return "The hands are hidden.", tell_state(position, game.players)
    lead, rest = advise(position.view(), name)
    if game.step == 0 and game.cut:
        return f"{whose(name)} {game.cut[-1][name].label} won the cut.", rest
    return lead, rest


def _result(sitting: Sitting) -> Line:
    game, totals = sitting.game, sitting.totals
    result = tell_result(game.position, game.players)
    return tell_match(totals, game.players, result[0]) if totals else result
