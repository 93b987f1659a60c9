"""What the commands print."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer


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


def say(text: str) -> None:
    """One line, even down a Windows pipe, whose encoding has no suit symbols."""
    encoding = sys.stdout.encoding or "utf-8"
    line = " ".join(text.splitlines())
    try:
        line.encode(encoding)
    except UnicodeEncodeError:
        line = line.translate(str.maketrans("♠♥♦♣", "SHDC"))
    typer.echo(line.encode(encoding, "replace").decode(encoding))
