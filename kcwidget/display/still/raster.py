"""Turn a picture's SVG into pixels, in the same font on every machine."""

from __future__ import annotations

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from . import svg
from .drawing import wrap_caption

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

# Anything but Latin, Greek, Cyrillic, punctuation, arrows and suits may need a system font.
_OTHER_SCRIPTS = re.compile("[^\x00-\u04ff\u2000-\u2064\u2190-\u21ff\u2660-\u2667]")
_MEASURED_AT = 100


def png(document: str, zoom: float = 1, background: str | None = None) -> bytes:
    import resvg_py

    return resvg_py.svg_to_bytes(
        document,
        zoom=zoom,
        background=background,
        style_sheet="text { font-family: 'DejaVu Sans' }",
        font_files=[_font_file("DejaVuSans"), _font_file("DejaVuSans-Bold")],
        skip_system_fonts=not _OTHER_SCRIPTS.search(document),
    )


def wrap(caption: str) -> list[str]:
    return wrap_caption(caption, _measure)


def _measure(words: str, size: float) -> float:
    width = _font().getlength(words) * size / _MEASURED_AT
    return max(width, svg.text_width(words, size)) if _OTHER_SCRIPTS.search(words) else width


@cache
def _font() -> FreeTypeFont:
    from PIL import ImageFont

    return ImageFont.truetype(_font_file("DejaVuSans"), _MEASURED_AT)


def _font_file(name: str) -> str:
    """Matplotlib carries DejaVu, which has the suits. Importing it just to ask would be slow."""
    spec = find_spec("matplotlib")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("PNG and GIF files use Matplotlib's font: pip install matplotlib")
    return str(Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / f"{name}.ttf")
