"""A pupil's attempts at one step, as frames to step through on the felt."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kcwidget.display.narration import tell_move
from kcwidget.display.prose import as_phrase, plain, prose
from kcwidget.display.scene import Scene, build_scene
from kcwidget.display.story import scene_changes
from kcwidget.engine.cards import Card
from kcwidget.engine.moves import Move
from kcwidget.engine.position import Position
from kcwidget.engine.refusals import Refusal
from kcwidget.engine.text.words import capitalize, count, labels, place
from kcwidget.lessons.goals.run import learner_names
from kcwidget.lessons.steps.quiz import Quiz, read_answer
from kcwidget.lessons.steps.step import Step
from kcwidget.lessons.steps.task import Task, referee_of
from kcwidget.progress.events import Event, Work

from .state import Attempts, ReplayFrame

_MAX_EVENTS = 300
_HELP = {"hint": "Takes a hint.", "shown": "Is shown the answer."}


class Told(NamedTuple):
    position: Position | None
    lead: str
    rest: str = ""
    tone: str = ""
    refusals: Sequence[Refusal] = ()
    arrows: Sequence[str] = ()
    chosen: Sequence[str] = ()
    dead_ends: Sequence[str] = ()


def replay_of(work: Work) -> Attempts:
    step = work.step
    events: list[Told] = []
    if isinstance(step, Task):
        events = [told for event in work.events for told in _in_task(step, event)]
    elif isinstance(step, Quiz):
        events = [_in_quiz(step, event) for event in work.events]
    cut = max(0, len(events) - _MAX_EVENTS)
    note = f"The {count(cut, 'earliest move')} of the replay can't be shown." if cut else ""
    events = [Told(step.position, "The start.", note), *events[cut:]]
    scenes = [_scene(step, event.position) for event in events]
    frames: list[ReplayFrame] = [
        {
            "changes": scene_changes(before, scene) if before and scene else {},
            "line": (event.lead, event.rest),
            "tone": event.tone,
            "codes": [*(refusal.code for refusal in event.refusals), *event.dead_ends],
            "wrong": [str(at) for why in event.refusals for at in (*why.cards, *why.slots)],
            "arrows": list(event.arrows),
            "chosen": list(event.chosen),
        }
        for event, before, scene in zip(events, [scenes[0], *scenes], scenes, strict=False)
    ]
    choices = step.choices if isinstance(step, Quiz) else []
    return {
        "text": prose(step.text),
        "choices": [(choice, plain(as_phrase(choice))) for choice in choices],
        "scene": scenes[0],
        "frames": frames,
    }


def _scene(step: Step, position: Position | None) -> Scene | None:
    if not (step.position and position):
        return None
    names = ["Pupil" if name == "You" else name for name in learner_names(step.position)]
    return build_scene(position, names, step.position.seat)


def _in_task(task: Task, event: Event) -> Iterator[Told]:
    run = referee_of(task).play(event.moves)[0]
    if event.kind == "move":
        yield from _made(task, event)
    elif event.kind == "refused":
        [refusal] = event.refusals
        move = refusal.move
        arrows = [str(move)] if move.target and move.source != move.target else []
        lead = f"Tries to {_attempted(move)}."
        yield Told(run.position, lead, str(refusal), "wrong", [refusal], arrows)
    elif event.kind == "back" and (event.moves or event.taken_back == 1):
        yield Told(run.position, f"Takes back {count(event.taken_back, 'move')}.")
    elif event.kind != "seen":
        yield _aside(run.position, event)


def _aside(position: Position | None, event: Event) -> Told:
    if event.kind in _HELP:
        return Told(position, _HELP[event.kind], tone="hint")
    return Told(position, "Starts again.")


def _made(task: Task, event: Event) -> Iterator[Told]:
    """The pupil's move, and the opponents' answers."""
    before, run = referee_of(task).play(event.moves[:-1])[0], referee_of(task).play(event.moves)[0]
    position, names, told = before.position, learner_names(task.position), []
    for move, after in run.steps[len(before.steps) :]:
        is_own = position.seat == task.position.seat
        words = tell_move(position, move, "" if is_own else names[position.seat], see_draw=is_own)
        told.append(Told(after, capitalize(words.strip())))
        position = after
    *earlier, last = told
    verdict, words = referee_of(task).verdict(run)
    if verdict == "solved":
        last = last._replace(rest="That solves it.", tone="good")
    elif verdict == "lost":
        last = last._replace(
            rest=f"A dead end. {plain(words)}", tone="lost", dead_ends=event.broken
        )
    yield from (*earlier, last)


def _attempted(move: Move) -> str:
    if move.card:
        verb = "under" if move.kind == "under" else "on"
        return f"play {move.card.label} {verb} {place(move.target)}"
    if move.source:
        return f"move {place(move.source)} pile to {place(move.target)}"
    return "draw" if move.kind == "draw" else "end the turn"


def _in_quiz(quiz: Quiz, event: Event) -> Told:
    if event.kind != "answer":
        return _aside(quiz.position, event)
    given = read_answer(quiz, event.moves)
    if quiz.choices:
        lead = f"Answers “{'”, “'.join(plain(as_phrase(each)) for each in given)}”."
    else:
        lead = f"Taps {labels(map(Card, given)) or 'no cards'}."
    rest = "Right." if event.solved else plain(quiz.attempt(given).feedback)
    tone = "good" if event.solved else "wrong"
    return Told(quiz.position, lead, rest, tone, event.refusals, chosen=given)
