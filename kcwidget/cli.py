"""The `kcwidget` command."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from kcwidget import __version__, launcher

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"kcwidget {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def main(
    context: typer.Context,
    folder: Annotated[
        Path, typer.Option(help="Where your copies of the notebooks are kept.")
    ] = launcher.DEFAULT_FOLDER,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the address, and open no browser.")
    ] = False,
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, help="By default, the first free one from 8888."),
    ] = None,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Open the Kings in the Corner notebooks in JupyterLab. Your edits are never overwritten."""
    if context.invoked_subcommand:
        return
    try:
        first = launcher.copy_notebooks(folder)
        command = launcher.lab_command(first, port=port, browser=not no_browser)
        typer.echo(f"Your notebooks are in {first.parent}")
        typer.echo("Starting JupyterLab. Press Ctrl+C here to stop it.")
        launcher.hand_over(command)
    except launcher.LaunchError as error:
        typer.echo(f"kcwidget: {error}", err=True)
        raise typer.Exit(1) from None


@app.command()
def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Lesson files.")],
) -> None:
    """Prove that each task of a lesson can be solved, and that each demonstration is legal."""
    from kcwidget.engine.errors import NotationError
    from kcwidget.engine.words import count
    from kcwidget.lessons.lesson import Lesson

    sound = True
    for path in files:
        try:
            lesson = Lesson.load(path)
        except NotationError as error:
            problems = [str(path) + str(error).removeprefix(path.name)]
        except OSError as error:
            problems = [f"{path}: can't be read: {error.strerror}"]
        else:
            problems = [f"{path}, {problem}" for problem in lesson.check()]
        for line in problems or [f"{path}: {count(len(lesson.steps), 'step')}, no problems"]:
            _say(line)
        sound = sound and not problems
    if not sound:
        raise typer.Exit(1)


def _say(text: str) -> None:
    """One line, even down a Windows pipe, whose encoding has no suit symbols."""
    encoding = sys.stdout.encoding or "utf-8"
    line = " ".join(text.splitlines())
    try:
        line.encode(encoding)
    except UnicodeEncodeError:
        line = line.translate(str.maketrans("♠♥♦♣", "SHDC"))
    typer.echo(line.encode(encoding, "replace").decode(encoding))
