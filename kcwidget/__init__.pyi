# What editors and type checkers see of the lazily loaded names. A test keeps the two lists equal.
from . import bots as bots
from . import goals as goals
from .classroom.report import ClassReport as ClassReport
from .display.review import review as review
from .engine.cards import Card as Card
from .engine.errors import IllegalMove as IllegalMove
from .engine.errors import ImpossiblePosition as ImpossiblePosition
from .engine.errors import NotationError as NotationError
from .engine.game import Game as Game
from .engine.moves import Move as Move
from .engine.position import Position as Position
from .engine.refusals import Refusal as Refusal
from .engine.rules import Rules as Rules
from .engine.sketch import position as position
from .engine.turn import Turn as Turn
from .engine.view import View as View
from .lessons.builtin import course as course
from .lessons.coached import CoachedGame as CoachedGame
from .lessons.lesson import Lesson as Lesson
from .lessons.personal import Puzzle as Puzzle
from .lessons.personal import puzzle_set as puzzle_set
from .lessons.puzzles import puzzle as puzzle
from .lessons.quiz import Quiz as Quiz
from .lessons.show import Show as Show
from .lessons.task import Task as Task
from .progress.store import Progress as Progress
from .strategy.solver import solve as solve
from .strategy.tournament import tournament as tournament
from .widgets.editor import Editor as Editor
from .widgets.player import learn as learn
from .widgets.table import Table as Table

__version__: str
