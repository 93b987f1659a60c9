"""The `kcwidget` command."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from kcwidget import __version__, launcher

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

RESULTS = Path("~/kcwidget-results")
LessonChoice = Annotated[
    str | None,
    typer.Argument(
        metavar="[LESSON]",
        help="A lesson file, a folder of them, or a course lesson's number or title.",
        show_default="the course",
    ),
]
ResultsFolder = Annotated[Path, typer.Option(help="Where the pupils' progress files are.")]
Roster = Annotated[
    Path | None, typer.Option(help="A class list (CSV or xlsx), to show who is absent.")
]
ServerPort = Annotated[
    int | None, typer.Option(min=1, max=65535, help="By default, the first free one from 8866.")
]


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
    if name := context.invoked_subcommand:
        if folder != launcher.DEFAULT_FOLDER or port or no_browser:
            raise typer.BadParameter(f"put the options after `{name}`, not before it")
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
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Lesson files, or folders.")
    ],
) -> None:
    """Prove that each task of a lesson can be solved, and that each demonstration is legal."""
    from kcwidget.lessons.file_check import check_files

    sound = True
    for given in files:
        for line, is_fine in check_files(given):
            _say(line)
            sound = sound and is_fine
    if not sound:
        raise typer.Exit(1)


@app.command()
def serve(
    lesson: LessonChoice = None,
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 opens the lesson to the room.")
    ] = "127.0.0.1",
    port: ServerPort = None,
    folder: ResultsFolder = RESULTS,
    roster: Roster = None,
    max_pupils: Annotated[
        int, typer.Option(min=1, max=1000, help="The most at one time. Each needs its own memory.")
    ] = 40,
    idle_minutes: Annotated[
        float, typer.Option(min=0.01, help="Free a pupil's place after this long with no move.")
    ] = 30,
) -> None:
    """Run the course or a lesson as a web page for a class, and print its link and QR code."""
    from kcwidget.server.launch import launch
    from kcwidget.server.settings import Settings

    with _plain_errors():
        where = Settings(lesson, folder.expanduser().resolve(), roster, host=host, port=port)
        launch(
            replace(where, max_pupils=max_pupils, idle_minutes=idle_minutes), _say, browser=False
        )


@app.command()
def report(
    lesson: LessonChoice = None,
    folder: ResultsFolder = RESULTS,
    roster: Roster = None,
    csv: Annotated[
        Path | None, typer.Option(help="Write the marks to this file, for Excel.")
    ] = None,
    live: Annotated[
        bool, typer.Option("--live", help="Open the live grid in a browser, until Ctrl+C.")
    ] = False,
    port: ServerPort = None,
) -> None:
    """Show who has solved what, and which rules the class breaks."""
    from kcwidget.classroom.report import ClassReport

    with _plain_errors():
        marks = ClassReport(lesson, folder, roster=roster)
        if not folder.expanduser().is_dir():
            raise ValueError(
                f"there is no folder {folder}: say where the results are with --folder"
            )
        for line in str(marks).splitlines():
            _say(line)
        if csv:
            pupils = marks._register.refresh().pupils
            if not any(sheet.entries for pupil in pupils for sheet in pupil.sheets):
                raise ValueError(f"no marks to write to {csv}: check the lesson and --folder")
            marks.to_csv(csv)
            _say(f"Wrote {csv}")
        if live:
            from kcwidget.server.launch import launch
            from kcwidget.server.settings import Settings

            where = Settings(lesson, folder.expanduser().resolve(), roster, port=port, max_pupils=0)
            launch(where, _say, browser=True)
        elif not csv:
            _say("Add --live for the grid and replays, or --csv FILE for the marks.")


@app.command()
def worksheet(
    lesson: LessonChoice = None,
    output: Annotated[Path, typer.Option(help="The HTML file to write.")] = Path("worksheet.html"),
    rules: Annotated[
        str | None,
        typer.Option(help="House rules for the rule sheet.", show_default="the lesson's"),
    ] = None,
    pupil: Annotated[
        list[str] | None, typer.Option(help="A name to make a sheet for. Repeat it for each pupil.")
    ] = None,
    roster: Annotated[
        Path | None, typer.Option(help="A class list (CSV or xlsx): a sheet for each pupil.")
    ] = None,
) -> None:
    """Write a lesson as a page to print, with a rule sheet and an answer key."""
    from kcwidget.classroom import worksheet as paper
    from kcwidget.classroom.roster import read_roster
    from kcwidget.engine.files import write_text
    from kcwidget.lessons.choose import as_lessons

    with _plain_errors():
        if pupil and roster:
            raise ValueError("give --pupil or --roster, not both")
        if output.suffix.lower() not in (".html", ".htm"):
            raise ValueError(f"a worksheet is a web page, so name it {output.stem or 'sheet'}.html")
        names = [each.name for each in read_roster(roster)] if roster else pupil or []
        write_text(output, paper.worksheet(as_lessons(lesson), rules=rules, learners=names))
    _say(f"Wrote {output}. Open it in a browser and print it; the answer key comes last.")


@app.command()
def grade(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="A .py file or a notebook for each student.")
    ],
    output: Annotated[
        Path | None, typer.Option(help="The CSV file to write.", show_default="FOLDER/grades.csv")
    ] = None,
    against: Annotated[
        list[str] | None,
        typer.Option(
            help="A built-in bot to play. Repeat it for each.",
            show_default="random, beginner and greedy",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="Against each of those bots.")] = 400,
    seed: Annotated[int, typer.Option(min=0, help="Chooses the deals.")] = 0,
    rules: Annotated[str, typer.Option(help="A preset, or house rules.")] = "twist",
    seconds: Annotated[
        float, typer.Option(min=1, max=86_400, help="Processor time for all of a student's games.")
    ] = 60,
    megabytes: Annotated[
        int, typer.Option(min=100, max=1_000_000, help="Memory for each student.")
    ] = 1000,
    jobs: Annotated[int, typer.Option(min=1, help="How many students to grade at once.")] = 1,
) -> None:
    """Play each student's bot on the same deals, and write the marks for Excel.

    Run it again to resume, or to grade only the files that have changed.

    This is no security sandbox: students' code can do anything that your account can.
    """
    from kcwidget.classroom.grading.batch import grade_folder
    from kcwidget.classroom.grading.terms import Terms
    from kcwidget.engine.game import Game

    with _plain_errors():
        baselines = tuple(dict.fromkeys(against or ("random", "beginner", "greedy")))
        dealt = Game(seed=seed, rules=rules)  # refused here, rather than once for each student
        terms = Terms(baselines, games, seed, str(dealt.rules), seconds, megabytes)
        folder = folder.expanduser()
        try:
            grade_folder(folder, (output or folder / "grades.csv").expanduser(), terms, jobs, _say)
        except KeyboardInterrupt:
            _say("Stopped. Run the same command again to carry on.")
            raise typer.Exit(130) from None


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (ValueError, OSError) as error:
        named = isinstance(error, OSError) and error.filename
        cause = (
            f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and named else error
        )
        typer.echo(f"kcwidget: {cause}", err=True)
        raise typer.Exit(1) from None


def _say(text: str) -> None:
    """One line, even down a Windows pipe, whose encoding has no suit symbols."""
    encoding = sys.stdout.encoding or "utf-8"
    line = " ".join(text.splitlines())
    try:
        line.encode(encoding)
    except UnicodeEncodeError:
        line = line.translate(str.maketrans("♠♥♦♣", "SHDC"))
    typer.echo(line.encode(encoding, "replace").decode(encoding))
