"""The position editor."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from html import escape
from typing import Any

import traitlets

from kcwidget.engine.cards import BY_TEXT, Card
from kcwidget.engine.game import Game
from kcwidget.engine.position import Position
from kcwidget.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from kcwidget.engine.setup.draft import Draft
from kcwidget.engine.slots import SIDES
from kcwidget.lessons.goals.goal import Goal, Predicate
from kcwidget.lessons.steps.show import Show
from kcwidget.lessons.steps.task import Task
from kcwidget.screens.editor.code import shortest_call
from kcwidget.screens.editor.state import editor_state, in_words
from kcwidget.screens.editor.step import Recording, preview
from kcwidget.screens.table.sitting import Sitting
from kcwidget.static import bundled
from kcwidget.strategy.bots import beginner

from .base import Intent, Malformed, detail, number
from .table import Table

_UNDO_DEPTH = 500


class Editor(Table):
    """Set up a position by placing cards, then play from it or copy the call that rebuilds it.

    `Editor()` starts with everything left to be dealt; `Editor(position)` opens that position.
    """

    _esm = traitlets.Unicode(bundled("editor.js")).tag(sync=True)
    _css = traitlets.Unicode(bundled("editor.css")).tag(sync=True)

    # Taps can outrun Python's answers, and each must count. `_edit` drops the truly stale.
    _timeless = Table._timeless | {"put", "take", "vacate", "empty", "rest", "arrange", "make_step"}

    def __init__(self, position: Position | None = None) -> None:
        self._draft = Draft.blank() if position is None else _opened(position)
        self._earlier: deque[Draft] = deque(maxlen=_UNDO_DEPTH)
        self._editing = True
        self._replaced_at = 0  # the revision that last replaced the draft, or brought it back
        self._made_step: dict[str, str] | None = None
        super().__init__(self._draft.position)

    @property
    def position(self) -> Position:
        """The edited position, which playing from it doesn't change. Set it to open another.

        Raises ImpossiblePosition, with the cause, while something is wrong.
        """
        return self._draft.position

    @position.setter
    def position(self, position: Position) -> None:
        draft = _opened(position)
        with self._guard():
            self._remember(draft)
            self._show(draft)
            self._publish()

    @property
    def code(self) -> str:
        """The call that rebuilds `position`, with all left out that would be dealt anyway."""
        return shortest_call(self._draft)

    def to_task(
        self, text: str, goal: Goal | Predicate | str | None = None, **options: Any
    ) -> Task:
        """A task from this position, with what was played from it as its `solution`.

        The goal is by default to do as well as that. `options` are those of `kc.Task`.
        """
        return self._recording().task(text, goal, **options)

    def to_show(self, text: str, **options: Any) -> Show:
        """A demonstration of what was played from this position. `options` are `kc.Show`'s."""
        return self._recording().show(text, **options)

    def _recording(self) -> Recording:
        with self._guard():
            recording = Recording.of(self.game, self._sitting.people)
            edited_since = self._editing and recording.start != self.position
            return Recording(self.position) if edited_since else recording

    def __repr__(self) -> str:
        problems = self._draft.problems
        return f"<Editor: {problems[0].message if problems else self.code}>"

    # Changes

    def _remember(self, successor: Draft) -> None:
        if successor != self._draft:
            self._earlier.append(self._draft)

    def _show(self, draft: Draft) -> None:
        with self._change():
            self._draft, self._editing, self._replaced_at = draft, True, self._revision

    def _edit(self, intent: Intent, draft: Draft) -> None:
        fresh = self._replaced_at <= detail(intent, "revision", int) <= self._revision
        if self._editing and fresh and draft != self._draft:
            self._remember(draft)
            with self._change():
                self._draft = draft

    # Intents

    def _place(self, intent: Intent) -> str:
        place = detail(intent, "place", str)
        if place not in self._draft.places:
            raise Malformed("place")
        return place

    def _on_put(self, intent: Intent) -> None:
        self._edit(intent, self._draft.put(_card(intent), self._place(intent)))

    def _on_take(self, intent: Intent) -> None:
        self._edit(intent, self._draft.take(_card(intent)))

    def _on_empty(self, intent: Intent) -> None:
        self._edit(intent, self._draft.without(self._place(intent)))

    def _on_vacate(self, intent: Intent) -> None:
        if (side := self._place(intent)) in SIDES:
            self._edit(intent, self._draft.holding(side, ()))

    def _on_rest(self, intent: Intent) -> None:
        self._edit(intent, replace(self._draft, rest_in_stock=detail(intent, "in_stock", bool)))

    def _on_arrange(self, intent: Intent) -> None:
        draft = self._draft
        if "players" in intent:
            draft = draft.for_players(number(intent, "players", MIN_PLAYERS, MAX_PLAYERS))
        elif "seat" in intent:
            draft = draft.for_mover(number(intent, "seat", 0, draft.players - 1))
        elif "drawn" in intent:
            draft = draft.at_start(drawn=detail(intent, "drawn", bool))
        else:
            draft = draft.under(_rules(intent))
        self._edit(intent, draft)

    def _on_clear(self, intent: Intent) -> None:
        self._edit(intent, self._draft.cleared())

    def _on_undo_edit(self, intent: Intent) -> None:
        if self._editing and self._earlier:
            self._show(self._earlier.pop())

    def _on_play_from_here(self, intent: Intent) -> None:
        if self._editing and not self._draft.problems:
            draft, self._editing = self._draft, False
            bots = {seat: beginner for seat in range(draft.players) if seat != draft.seat}
            self._seat(Sitting(Game(start=draft.position), bots))

    def _on_back_to_editor(self, intent: Intent) -> None:
        if not self._editing:
            self._show(self._draft)

    def _on_make_step(self, intent: Intent) -> None:
        kind, text, goal = (detail(intent, key, str) for key in ("step_type", "text", "goal"))
        self._made_step = preview(self._recording(), kind, text, goal)

    # What is sent

    def _build_state(self) -> dict[str, Any]:
        editor = editor_state(self._draft, can_undo=bool(self._earlier)) if self._editing else None
        return {**super()._build_state(), "editor": editor, "made_step": self._made_step}

    def _build_traits(self) -> dict[str, Any]:
        traits = super()._build_traits()
        if self._editing:
            setup = self._draft.setup
            traits["board"] = {slot: list(map(str, pile)) for slot, pile in setup.piles.items()}
            traits["hand"] = list(map(str, setup.hands[setup.seat]))
        return traits

    def _still(self) -> tuple[str, str]:
        if not self._editing:
            return super()._still()
        for problem in self._draft.problems:
            text = f"An unfinished position. {in_words(problem)}"
            return f"<p>{escape(text)}</p>", text
        picture, code = self.position.picture(), self.code
        return f"{picture._repr_html_()}<p><code>{escape(code)}</code></p>", f"{picture}\n{code}"


def _opened(position: Position) -> Draft:
    if not isinstance(position, Position):
        raise TypeError(
            "the editor opens a Position, such as kc.position(...) or game.position, "
            f"not {type(position).__name__}"
        )
    return Draft.of(position)


def _card(intent: Intent) -> Card:
    card = BY_TEXT.get(detail(intent, "card", str))
    if card is None:
        raise Malformed("card")
    return card


def _rules(intent: Intent) -> Rules:
    try:
        return Rules(**detail(intent, "rules", dict))
    except (TypeError, ValueError):
        raise Malformed("rules") from None
