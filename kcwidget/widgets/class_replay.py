"""A pupil's attempts at one step, as frames to step through on the felt."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from kcwidget.classroom.tries import Try, helps, tries
from kcwidget.display.narration import tell_move
from kcwidget.display.prose import plain, prose
from kcwidget.display.scene import Scene, build_scene
from kcwidget.display.story import _changes
from kcwidget.engine.cards import Card
from kcwidget.engine.moves import Move
from kcwidget.engine.position import Position
from kcwidget.engine.refusals import Refusal
from kcwidget.engine.words import capitalize, count, labels, place
from kcwidget.lessons.progress_lines import Entry
from kcwidget.lessons.quiz import Quiz
from kcwidget.lessons.run import learner_names
from kcwidget.lessons.standing import dead_end
from kcwidget.lessons.step import Step
from kcwidget.lessons.task import Task

_MAX_EVENTS = 300
_HELP = {"hint": "Takes a hint.", "shown": "Is shown the answer."}


class Event(NamedTuple):
    position: Position | None
    lead: str
    rest: str = ""
    tone: str = ""
    refusals: Sequence[Refusal] = ()
    arrows: Sequence[str] = ()
    chosen: Sequence[str] = ()
    dead_ends: Sequence[str] = ()


def replay_of(step: Step, attempts: Sequence[Entry]) -> dict[str, Any]:
    """js/src/board/state.ts has the same fields."""
    events: list[Event] = []
    if isinstance(step, Task):
        events = [event for one in tries(step, attempts) for event in _task_events(step, one)]
    elif isinstance(step, Quiz):
        events = list(_quiz_events(step, attempts))
    cut = max(0, len(events) - _MAX_EVENTS)
    note = f"The {count(cut, 'earliest move')} of the replay can't be shown." if cut else ""
    events = [Event(step.position, "The start.", note), *events[cut:]]
    scenes = [_scene(step, event.position) for event in events]
    frames = [
        {
            "changes": _changes(before, scene) if before and scene else {},
            "line": (event.lead, event.rest),
            "tone": event.tone,
            "codes": [*(refusal.code for refusal in event.refusals), *event.dead_ends],
            "wrong": [str(at) for why in event.refusals for at in (*why.cards, *why.slots)],
            "arrows": event.arrows,
            "chosen": event.chosen,
        }
        for event, before, scene in zip(events, [scenes[0], *scenes], scenes, strict=False)
    ]
    choices = step.choices if isinstance(step, Quiz) else []
    return {
        "text": prose(step.text),
        "choices": [(choice, plain(choice)) for choice in choices],
        "scene": scenes[0],
        "frames": frames,
    }


def _scene(step: Step, position: Position | None) -> Scene | None:
    if not (step.position and position):
        return None
    names = ["Pupil" if name == "You" else name for name in learner_names(step.position)]
    return build_scene(position, names, step.position.seat)


def _task_events(task: Task, one: Try) -> Iterator[Event]:
    position, names = one.start.position, learner_names(task.position)
    if one.taken_back:
        again = one.taken_back > 1 and not one.start.moves
        back = "Starts again." if again else f"Takes back {count(one.taken_back, 'move')}."
        yield Event(position, back)
    if one.help:
        yield Event(position, _HELP[one.help], tone="hint")
    steps = one.end.steps[len(one.start.steps) :]
    for number, (move, after) in enumerate(steps, 1):
        is_own = position.seat == task.position.seat
        told = tell_move(position, move, "" if is_own else names[position.seat], see_draw=is_own)
        position, event = after, Event(after, capitalize(told.strip()))
        verdict, words = task._verdict(one.end) if number == len(steps) else ("going", "")
        if verdict == "solved":
            event = event._replace(rest="That solves it.", tone="good")
        elif verdict == "lost":
            codes = dead_end(task, one.end.moves)
            event = event._replace(rest=f"A dead end. {plain(words)}", tone="lost", dead_ends=codes)
        yield event
    if refusal := one.refusal:
        move = refusal.move
        arrows = [str(move)] if move.target and move.source != move.target else []
        lead = f"Tries to {_attempted(move)}."
        yield Event(position, lead, str(refusal), "wrong", [refusal], arrows)


def _attempted(move: Move) -> str:
    if move.card:
        verb = "under" if move.kind == "under" else "on"
        return f"play {move.card.label} {verb} {place(move.target)}"
    if move.source:
        return f"move {place(move.source)} pile to {place(move.target)}"
    return "draw" if move.kind == "draw" else "end the turn"


def _quiz_events(quiz: Quiz, attempts: Sequence[Entry]) -> Iterator[Event]:
    for entry, help_taken in zip(attempts, helps(attempts), strict=True):
        if help_taken:
            yield Event(quiz.position, _HELP[help_taken], tone="hint")
            if not entry.moves:
                continue
        attempt, given = quiz.attempt(entry.moves), quiz._read(entry.moves)
        if quiz.choices:
            lead = f"Answers “{'”, “'.join(map(plain, given))}”." if given else "Gives no answer."
        else:
            lead = f"Taps {labels(map(Card, given)) or 'no cards'}."
        rest, tone = ("Right.", "good") if attempt else (plain(attempt.feedback), "wrong")
        yield Event(quiz.position, lead, rest, tone, attempt.refusals, chosen=given)
