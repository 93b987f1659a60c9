"""What the table's front end is told. js/src/table/state.ts has the same fields."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kcwidget.display.advice import Line, advise
from kcwidget.display.narration import tell_match, tell_result, tell_state, whose
from kcwidget.display.story import tell_step
from kcwidget.engine.game import Game, history_of
from kcwidget.engine.moves import DRAW, END, Move
from kcwidget.engine.text.words import count
from kcwidget.engine.works.scoring import match_winners

from .sight import Sight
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
        later = count(history_of(game).end - game.step, "later move")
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


def table_state(sitting: Sitting, sight: Sight, question: Question | None) -> dict[str, Any]:
    game, scene, view = sitting.game, sight.scene(), sight.movers_view
    position, covered_for, totals = game.position, sight.covered_for, sitting.totals
    legal = [DRAW] if sight.may_draw_to_uncover else []
    if view and not sitting.bot_to_move:
        legal = view.legal_moves()
    return {
        "scene": scene,
        "legal": list(map(str, legal)),
        "line": _line(sitting, sight),
        "heard": ""
        if history_of(game).looking_back
        else tell_step(game, game.step, scene["viewer"]),
        "result": _result(sitting) if position.is_over else None,
        "totals": totals,
        "more_deals": bool(totals and not match_winners(totals)),
        "show_hands": sight.hands,
        "question": question and question.words,
        "cover": None if covered_for is None else game.players[covered_for],
        "bot_waits": sitting.bot_to_move,
        "can_undo": sitting.undo_step() is not None,
        "looking_back": history_of(game).looking_back,
        "step": game.step,
        "last_step": history_of(game).end,
        "turn_starts": history_of(game).turn_starts(),
    }


def _line(sitting: Sitting, sight: Sight) -> Line:
    game, position = sitting.game, sitting.game.position
    name = game.players[position.seat]
    if history_of(game).looking_back:
        return f"Move {game.step} of {history_of(game).end}.", tell_step(
            game, game.step, sight.viewer
        )
    if position.is_over:
        return _result(sitting)
    if sitting.bot_to_move:
        return f"{whose(name)} turn.", "The bot is waiting for you to let it play."
    if sight.covered_for is not None:
        return f"{whose(name)} turn.", "Pass the screen over. The cards stay hidden until then."
    if sight.viewer is None:
        return "The hands are hidden.", tell_state(position, game.players)
    if (view := sight.movers_view) is None:
        return f"{whose(name)} turn.", ""
    lead, rest = advise(view, name)
    if game.step == 0 and game.cut:
        return f"{whose(name)} {game.cut[-1][name].label} won the cut.", rest
    return lead, rest


def _result(sitting: Sitting) -> Line:
    game, totals = sitting.game, sitting.totals
    result = tell_result(game.position, game.players)
    return tell_match(totals, game.players, result[0]) if totals else result
