# What editors and type checkers see of the lazily loaded names. A test keeps the two lists equal.
from . import bots as bots
from . import goals as goals
from .classroom.report.class_report import ClassReport as ClassReport
from .engine.cards import Card as Card
from .engine.errors import ImpossiblePosition as ImpossiblePosition
from .engine.errors import NotationError as NotationError
from .engine.game import Game as Game
from .engine.moves import Move as Move
from .engine.position import Position as Position
from .engine.refusals import IllegalMove as IllegalMove
from .engine.refusals import Refusal as Refusal
from .engine.rules import Rules as Rules
from .engine.setup.sketch import position as position
from .engine.setup.transcribe import transcribe as transcribe
from .engine.turn import Turn as Turn
from .engine.view import View as View
from .lessons.builtin import course as course
from .lessons.lesson import Lesson as Lesson
from .lessons.puzzles.making import puzzle as puzzle
from .lessons.puzzles.personal import Puzzle as Puzzle
from .lessons.puzzles.sets import puzzle_set as puzzle_set
from .lessons.steps.coached import CoachedGame as CoachedGame
from .lessons.steps.quiz import Quiz as Quiz
from .lessons.steps.show import Show as Show
from .lessons.steps.task import Task as Task
from .progress.store import Progress as Progress
from .site.publishing import publish as publish
from .strategy.review import review as review
from .strategy.solver.solve import solve as solve
from .strategy.tournament.play import tournament as tournament
from .widgets.editor import Editor as Editor
from .widgets.player import learn as learn
from .widgets.row import row as row
from .widgets.table import Table as Table

__version__: str
from .server.classroom import Classroom as Classroom
