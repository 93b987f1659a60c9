"""Find the bot in a student's code, and run just enough of the code to make it."""

from __future__ import annotations
import __future__

import ast
import re
import sys
from collections.abc import Sequence
from types import ModuleType

from kcwidget.engine.players import Bot
from kcwidget.engine.words import join
from kcwidget.strategy.forfeit import describe

from .source import Cell
from .statements import Statement, needed_by
from .terms import Ungradable

_USUAL_NAMES = ("my_bot", "bot")


def load_bot(cells: Sequence[Cell]) -> tuple[str, Bot, list[str]]:
    """The bot's name, the bot, and what went wrong on the way without stopping it."""
    broken = [cell.problem for cell in cells if cell.problem]
    statements = _compile(cells, broken)
    name = _choose(statements, cells)
    if name is None and broken:
        raise Ungradable("doesn't load", broken[0])
    if name is None:
        raise Ungradable("no bot", "there is no function of (view, rng); name it my_bot")

    # Not __main__, so that a guarded demonstration stays off. Dataclasses look in sys.modules.
    module = sys.modules["student"] = ModuleType("student")
    errors, failure = [], ""
    for statement in needed_by(name, statements):
        try:
            exec(statement.code, vars(module))
        except MemoryError:
            raise
        except BaseException as error:
            errors.append(f"{statement.place}: {describe(error)}")
            if name in statement.binds:
                failure = errors[0]
        else:
            if name in statement.binds:
                failure = ""
    if failure:
        raise Ungradable("doesn't load", failure)
    bot = getattr(module, name, None)
    if not callable(bot):
        raise Ungradable("no bot", f"{name} isn't a function once the file has been imported")
    return name, bot, errors + broken


def _compile(cells: Sequence[Cell], broken: list[str]) -> list[Statement]:
    statements, flags = [], 0
    for cell in cells:
        for node in cell.statements:
            try:
                statement = Statement(node, cell.place, flags)
            except SyntaxError as error:  # such as `return` outside a function
                problem = f"{cell.place}line {error.lineno}: SyntaxError: {error.msg}"
                if getattr(node, "name", "") in _USUAL_NAMES:
                    raise Ungradable("doesn't load", problem) from None
                broken.append(problem)
            else:
                flags |= statement.code.co_flags & __future__.annotations.compiler_flag
                statements.append(statement)
    return statements


def _choose(statements: Sequence[Statement], cells: Sequence[Cell]) -> str | None:
    bound = {name for each in statements for name in each.binds}
    functions = {
        each.node.name: each for each in statements if isinstance(each.node, ast.FunctionDef)
    }
    for name in _USUAL_NAMES:
        versions = [cell for cell in cells if re.search(rf"(?m)^def {name}\b", cell.text)]
        if versions and versions[-1].problem:  # an earlier version isn't what was meant
            raise Ungradable("doesn't load", versions[-1].problem)
        # A variable called `bot` is as likely to be a demonstration's opponent, so it comes last.
        if name in (bound if name == "my_bot" else functions):
            return name

    firsts = {name: _first_of_two(each.node) for name, each in functions.items()}
    likely = [name for name in firsts if firsts[name] == "view"] or list(filter(firsts.get, firsts))
    helpers = {used for name in likely for used in functions[name].reads - {name}}
    found = [name for name in likely if name not in helpers]
    found = [name for name in found if "bot" in name.lower()] or found
    if len(found) > 1:
        raise Ungradable("no bot", f"it could be {join(found, 'or')}; name the one to mark my_bot")
    return found[0] if found else "bot" if "bot" in bound else None


def _first_of_two(node: ast.stmt) -> str | None:
    """The first parameter of a function that can be called with two arguments."""
    assert isinstance(node, ast.FunctionDef)
    parameters = node.args.posonlyargs + node.args.args
    required = len(parameters) - len(node.args.defaults)
    return parameters[0].arg if required <= 2 <= len(parameters) else None
