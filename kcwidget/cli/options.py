"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

RESULTS = Path("~/kcwidget-results")
LessonChoice = Annotated[
    str | None,
    typer.Argument(
        metavar="LESSON",
        help="A lesson file, a folder of them, or a course lesson's number or title.",
        show_default="the course",
    ),
]
ResultsFolder = Annotated[Path, typer.Option(help="Where the pupils' progress files are.")]
RosterOption = Annotated[
    Path | None, typer.Option(help="A class list (CSV or xlsx), to show who is absent.")
]
ServerPort = Annotated[
    int | None, typer.Option(min=1, max=65535, help="By default, the first free one from 8866.")
]
