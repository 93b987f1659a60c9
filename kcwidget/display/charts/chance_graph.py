"""Winning chances by turn, as a still picture. js/src/review/Graph.tsx is the live one."""

from __future__ import annotations

from kcwidget.display.review_words import percent
from kcwidget.display.still import svg
from kcwidget.display.still.colors import FELT, INK
from kcwidget.locale.sentences import say
from kcwidget.strategy.judging import NEARLY_AS_GOOD

_WIDTH, _HEIGHT, _LEFT, _TOP, _BOTTOM = 700, 220, 50, 34, 186
_LOSS = "#b81626"


def graph_html(points: list[tuple[int, float, float]]) -> str:
    """Each point is a turn's number, the chance after it, and the best chance that it offered."""
    if not points:
        return ""
    step = (_WIDTH - _LEFT - 20) / len(points)
    parts = [svg.box(0, 0, _WIDTH, _HEIGHT, rx=10, fill="#f6f7f4")]
    parts.append(
        _label(
            "Chance of winning after each turn if experts played on; red is what a mistake gave up",
            _WIDTH / 2,
            20,
        )
    )
    for level in (0, 0.5, 1):
        parts.append(svg.element("path", d=f"M{_LEFT} {_y(level)}H{_WIDTH - 20}", stroke="#c9cfca"))
        parts.append(_label(f"{level:.0%}", _LEFT / 2, _y(level) + 4))
    xs = [_LEFT + step * (index + 0.5) for index in range(len(points))]
    line = " ".join(
        f"{x:.0f},{_y(chance):.0f}" for x, (_, chance, _) in zip(xs, points, strict=True)
    )
    parts.append(svg.element("polyline", points=line, fill="none", stroke=FELT, stroke_width=2.5))
    for x, (number, chance, best) in zip(xs, points, strict=True):
        if best - chance > NEARLY_AS_GOOD:
            parts.append(
                svg.element(
                    "path",
                    d=f"M{x:.0f} {_y(best):.0f}V{_y(chance):.0f}",
                    stroke=_LOSS,
                    stroke_width=5,
                )
            )
        parts.append(svg.element("circle", cx=x, cy=_y(chance), r=4, fill=FELT))
        parts.append(_label(str(number), x, _BOTTOM + 20))
    drawing = svg.element(
        "svg",
        *parts,
        xmlns=svg.NAMESPACE,
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        width=_WIDTH,
        font_family="sans-serif",
    )
    words = ", ".join(
        say("turn {turn} {chance}", turn=number, chance=percent(chance))
        for number, chance, _ in points
    )
    image = svg.image(drawing, say("Chance of winning: {turns}", turns=words))
    return f'<div style="max-width:{_WIDTH}px">{image}</div>'


def _y(chance: float) -> float:
    return _BOTTOM - chance * (_BOTTOM - _TOP)


def _label(words: str, x: float, y: float) -> str:
    return svg.text(words, x, y, fill=INK, font_size=13, text_anchor="middle")
