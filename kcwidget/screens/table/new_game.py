"""The choices for a new game: what the browser offers, and the game that its answer means."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from kcwidget import bots
from kcwidget.display.rule_sheet import CLAUSES
from kcwidget.engine.game import Game
from kcwidget.engine.players import Bot
from kcwidget.engine.rules import FIELDS, PRESETS, Rules
from kcwidget.engine.works.scoring import match_winners
from kcwidget.widgets.base import Malformed, detail

from .sitting import Sitting


class NewGame:
    def __init__(self) -> None:
        self._bots: dict[str, Bot] = {name: getattr(bots, name) for name in bots.__all__}

    def menu(self, sitting: Sitting) -> dict[str, Any]:
        """js/src/table/state.ts has the same fields."""
        game = sitting.game
        seats = [
            [name, self._label(sitting.bots[seat]) if seat in sitting.bots else ""]
            for seat, name in enumerate(game.players)
        ]
        scoring = sitting.earlier_points is not None
        return {
            "choices": {"seats": seats, "rules": asdict(game.rules), "scoring": scoring},
            "bots": list(self._bots),
            "presets": {name.title(): asdict(rules) for name, rules in PRESETS.items()},
            "sheet": [list(clause) for clause in CLAUSES],
        }

    def deal(self, choices: Mapping[str, object]) -> Sitting:
        seats, rules = detail(choices, "seats", list), detail(choices, "rules", dict)
        if set(rules) != set(FIELDS) or not all(map(self._is_seat, seats)):
            raise Malformed("choices")
        game = Game([name.strip() for name, _ in seats], rules=Rules(**rules))
        seated = {seat: self._bots[label] for seat, (_, label) in enumerate(seats) if label}
        return Sitting(game, seated, no_points(game, detail(choices, "scoring", bool)))

    def _is_seat(self, seat: object) -> bool:
        match seat:
            case [str(), str(label)]:
                return not label or label in self._bots
        return False

    def _label(self, bot: Bot) -> str:
        """Somebody's own bot joins the menu under its function's name."""
        label = str(getattr(bot, "__name__", "your own"))
        while self._bots.setdefault(label, bot) is not bot:
            label += "′"
        return label


def no_points(game: Game, scoring: bool) -> list[int] | None:
    return [0] * len(game.players) if scoring else None


def deal_again(sitting: Sitting) -> Sitting:
    """The next deal of a match, or else a fresh game with the same choices."""
    game, totals = Game(sitting.game.players, rules=sitting.game.rules), sitting.totals
    match_goes_on = totals and not match_winners(totals)
    return Sitting(game, sitting.bots, totals if match_goes_on else no_points(game, bool(totals)))
