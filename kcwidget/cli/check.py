"""`kcwidget check`."""

from pathlib import Path
from typing import Annotated

import typer

from .output import tell


def check(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Lesson files, or folders.")
    ],
) -> None:
    """Prove that each task of a lesson can be solved, and that each demonstration is legal."""
    from kcwidget.lessons.files.check import check_files

    sound = True
    for given in files:
        for line, is_fine in check_files(given):
            tell(line)
            sound = sound and is_fine
    if not sound:
        raise typer.Exit(1)
