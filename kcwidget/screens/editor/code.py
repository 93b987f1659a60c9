"""Write the call that rebuilds a draft's position."""

from __future__ import annotations

from kcwidget.engine.setup.draft import Draft
from kcwidget.engine.setup.shortest_sketch import shortest_sketch


def shortest_call(draft: Draft) -> str:
    sketch = shortest_sketch(draft)
    if sketch is None:
        return f'kc.Position.parse("{draft.position}")'
    keywords = ", ".join(f"{name}={value!r}" for name, value in sketch.items())
    return f"kc.position({keywords})".replace("'", '"')
