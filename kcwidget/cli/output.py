"""What the commands print."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from kcwidget.engine.text.streams import spell_missing_symbols


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (ValueError, OSError) as error:
        named = isinstance(error, OSError) and error.filename
        cause = (
            f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and named else error
        )
        typer.echo(f"kcwidget: {cause}", err=True)
        raise typer.Exit(1) from None


def tell(text: str) -> None:
    """One line, even down a Windows pipe, whose encoding has no suit symbols."""
    spell_missing_symbols(sys.stdout)
    line = (
        " ".join(text.splitlines()).encode(errors="replace").decode()
    )  # a file name may not be text
    typer.echo(line)
