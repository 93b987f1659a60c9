"""A step with a goal to reach."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from kcwidget import bots
from kcwidget.engine.errors import IllegalMove, NotationError, quote, suggest, whole_number
from kcwidget.engine.game import Game
from kcwidget.engine.moves import END, Move
from kcwidget.engine.notation.moves import Moves, read_moves, settle
from kcwidget.engine.players import Bot
from kcwidget.engine.position import Position
from kcwidget.engine.refusals import CODES, Refusal
from kcwidget.engine.turn import Moment
from kcwidget.lessons.goals.goal import Goal, Predicate, as_goal
from kcwidget.lessons.goals.run import Opponents, Run, advance, learner_names
from kcwidget.lessons.goals.search import QUICK, THOROUGH, Search, Undecided
from kcwidget.lessons.goals.text import read_goal

from . import feedback
from .attempt import Attempt
from .step import Part, Step, as_moves, as_position, as_words, optional_theme, optional_words

MAX_TURNS = 20
_REMEMBERED_RUNS = 2000


def _read_start(given: Position | str) -> Position:
    position = as_position(given)
    if position is None:
        raise TypeError("a task needs a position")
    if position.is_over:
        raise ValueError("a task can't start from a game that is over")
    return position


def _read_hints(hints: str | Iterable[str]) -> list[str]:
    return [as_words(hint, "a hint") for hint in ([hints] if isinstance(hints, str) else hints)]


class Task(Step):
    """Reach a goal from a position, by any legal moves. The learner is whoever is to move.

    `hints` come before the worked-out ones. `mistakes` maps a move, or a refusal code, to your
    own words for it. With more `turns` than one, `opponent` answers: a bot, a bot's name, or a
    list with the moves of each turn. `solution` is a way that you know, for `Show me` and for
    goals too deep to search. `praise` is said on success; `theme` picks practice to offer.
    `reminder` is said in place of "You need to …", and `paper` is the text for a worksheet.
    """

    position: Part[Position] = Part(_read_start)
    goal = Part(lambda goal: read_goal(goal) if isinstance(goal, str) else as_goal(goal))
    hints = Part(_read_hints)
    theme = optional_theme()
    reminder = optional_words("`reminder`")

    def __init__(
        self,
        text: str,
        position: Position | str,
        goal: Goal | Predicate | str,
        *,
        hints: str | Iterable[str] = (),
        mistakes: Mapping[str, str] | None = None,
        praise: str = "",
        turns: int = 1,
        opponent: Bot | str | Sequence[Moves] = "beginner",
        solution: Moves = (),
        theme: str | None = None,
        arrows: Moves = (),
        highlights: str | Iterable[str] = (),
        reminder: str = "",
        paper: str = "",
    ) -> None:
        super().__init__(text, position, arrows, highlights, paper)
        self.goal, self.hints, self.theme, self.reminder = goal, hints, theme, reminder
        self._mistakes = _read_mistakes({} if mistakes is None else mistakes)
        self._praise = as_words(praise, "praise", optional=True)
        self._solution = as_moves(solution)
        self._opponents = _read_opponent(opponent)
        self._turns = whole_number(turns, "turns", 1, MAX_TURNS)
        self._settle()

    def _settle(self) -> None:
        super()._settle()
        self._search = Search(self.goal, self._opponents)
        self._start = Run(self.position, self.position, self._turns)
        self._runs: dict[tuple[Move, ...], Run] = {}

    def _follow(self, before: Any) -> None:
        if (self.goal, self.position) != (before.goal, before.position):
            self._untaught = frozenset()  # it may now call for what the course held back

    def attempt(self, moves: Moves) -> Attempt:
        """Judge the learner's moves from the start. An illegal one is feedback, not an error."""
        run, refusal = self._play(moves)
        return Attempt(
            self.goal._holds(run) and not refusal,
            [refusal] if refusal else [],
            lambda: self._refused(run, refusal) if refusal else self._verdict(run)[1],
            lambda: self._moment(run),
        )

    def solution(self) -> list[Move]:
        """Moves that solve the task."""
        try:
            way = self._way(self._start, THOROUGH)
        except Undecided:
            raise ValueError(_UNDECIDED) from None
        if way is None:
            raise ValueError(f"the task can't be solved: there is no way to {self.goal._words()}")
        return way

    # Playing

    def _play(self, moves: Moves) -> tuple[Run, Refusal | None]:
        """Up to the first illegal move. Moves after the task's last turn don't count."""
        run = self._start
        for typed in read_moves(moves or ()):
            if run.finished:
                break
            try:
                run = self._advance(run, settle(typed, run.hand))
            except IllegalMove as error:
                return run, error.refusal
        return run, None

    def _advance(self, run: Run, move: Move) -> Run:
        # Saved attempts repeat their beginnings, and a class repeats each other's.
        key = (*run.moves, move)
        if (known := self._runs.get(key)) is None:
            if len(self._runs) >= _REMEMBERED_RUNS:
                self._runs.clear()
            known = self._runs[key] = advance(run, move, self._opponents)
        return known

    def _way(self, run: Run, limit: int = QUICK, *, short: bool = True) -> list[Move] | None:
        """Moves from `run` to the goal, the author's if they still work. Raises Undecided."""
        rest = [move for move in self._solution if move not in run.moves or move.target is None]
        if self._solution[: len(run.moves)] == run.moves:
            rest = list(self._solution[len(run.moves) :])
        if rest and not self.goal._holds(run):
            end, refusal = self._play([*run.moves, *rest])
            if not refusal and self.goal._holds(end):
                return list(end.moves[len(run.moves) :])
        return self._search.way(run, limit, short=short)

    def _is_lost(self, run: Run) -> bool:
        try:
            return self._way(run, short=False) is None
        except Undecided:
            return False

    def _game(self, run: Run) -> Game:
        game = Game(learner_names(self.position), start=self.position, seed=0)
        game._append(list(run.steps))
        return game

    def _moment(self, run: Run) -> Moment:
        game = self._game(run)
        return Moment(game.players, run.position, self.position.seat, game.turns)

    # Feedback

    def _verdict(self, run: Run) -> tuple[str, str]:
        """`solved`, `lost` or `going`, and the words for it."""
        if self.goal._holds(run):
            return "solved", self._praise or feedback.WELL_DONE
        if not (run.moves and self._is_lost(run)):
            return "going", self.reminder or feedback.still_to_do(self.goal, run)
        before = self._play(run.moves[:-1])[0]
        if before.moves and self._is_lost(before):
            return self._verdict(before)  # explain the move that did it
        try:
            way_before = self._way(before) or []
        except Undecided:
            way_before = []
        return "lost", self._own_words(run.moves) or feedback.why_lost(self.goal, run, way_before)

    def _refused(self, run: Run, refusal: Refusal) -> str:
        if "under" in self._untaught and refusal.move.kind == "under":
            # The card was only dropped towards the left of the pile.
            meant = Move(f"{refusal.move.card} on {refusal.move.target}")
            refusal = run.position.why_not(meant) or refusal
        own = self._own_words((*run.moves, refusal.move)) or self._mistakes.get(refusal.code)
        return own or feedback.refused(refusal, run.position, self._untaught)

    def _own_words(self, made: tuple[Move, ...]) -> str | None:
        """The author's words for the last move, given that any listed before it were made too."""
        for key in sorted(self._mistakes, key=len, reverse=True):
            *earlier, last = key.split(", ")
            if last == made[-1] and all(move in made for move in earlier):
                return self._mistakes[key]
        return None

    # As part of a lesson

    def _arguments(self) -> dict[str, Any]:
        script, bot = self._opponents.script, self._opponents.bot
        return {
            **self._common_arguments(),
            "goal": self.goal,
            "hints": self.hints,
            "mistakes": self._mistakes,
            "praise": self._praise,
            "turns": self._start.turns_left,
            "opponent": [", ".join(turn) for turn in script] or bot_name(bot) or bot,
            "solution": list(self._solution),
            "theme": self.theme,
            "reminder": self.reminder,
        }

    def _substance(self) -> list[object]:
        if self._start.turns_left == 1:
            return [self.goal]
        script = "; ".join(", ".join(turn) for turn in self._opponents.script)
        return [self.goal, self._start.turns_left, script or bot_name(self._opponents.bot)]

    def _problems(self) -> Iterator[str]:
        if self.goal._holds(self._start):
            yield f"it is solved before any move: the goal is `{self.goal}`"
            return
        if self._solution and not (attempt := self.attempt(self._solution)):
            yield f"its solution doesn't solve it. {attempt.feedback}"
        try:
            yield from self._script_problems(self._play(self.solution())[0])
        except ValueError as error:
            yield str(error)

    def _script_problems(self, run: Run) -> Iterator[str]:
        if self._opponents.script and self._start.turns_left == 1:
            yield "the opponent has a script, but never moves: give the task `turns` of 2 or more"
        seat = self.position.seat
        starts = [after for move, after in run.steps[:-1] if move is END and after.seat != seat]
        for turn, position in enumerate(starts):
            refusal = position.why_not(self._opponents.scripted(position, turn) or ())
            if refusal and refusal.code != "game_over":
                yield f"the opponent's `{refusal.move}` is illegal after the solution. {refusal}"


_UNDECIDED = (
    f"the search can't decide whether the task can be solved: it stopped at {THOROUGH:,} "
    "positions. Give the task a `solution`, or make it smaller"
)


def bot_name(bot: Bot) -> str | None:
    return next((name for name in bots.__all__ if getattr(bots, name) is bot), None)


def _read_opponent(opponent: Bot | str | Sequence[Moves]) -> Opponents:
    if callable(opponent):
        return Opponents(bot=opponent)
    if isinstance(opponent, str):
        name = opponent.strip().lower()
        if name not in bots.__all__:
            ending = suggest(name, bots.__all__)
            raise ValueError(
                f"no bot is named {quote(name)}: {ending} (a script is a list of turns)"
            )
        return Opponents(bot=getattr(bots, name))
    if not isinstance(opponent, Sequence):
        raise TypeError(f"opponent is a bot, a bot's name or a list of turns, not {opponent!r}")
    return Opponents(tuple(as_moves(turn or "end") for turn in opponent))


def _read_mistakes(mistakes: Mapping[str, str]) -> dict[str, str]:
    if not isinstance(mistakes, Mapping):
        raise TypeError('mistakes maps each move to your words, as in {"4S on S": "Too early!"}')
    read = {}
    for key, words in mistakes.items():
        code = as_words(key, "a mistake").lower().replace(" ", "_")
        try:
            read[code if code in CODES else ", ".join(as_moves(key))] = as_words(
                words, "a mistake's words"
            )
        except NotationError as error:
            if "_" in key:
                raise NotationError(
                    f"{quote(key)} is not a refusal code: {suggest(code, CODES)}"
                ) from None
            raise NotationError(f"in mistakes, {error}") from None
    return read
