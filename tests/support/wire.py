"""A widget's front end, without a browser."""

import json
from itertools import count

_ids = count()


def send(widget, kind, **details):
    """Deliver an intent as the comm would, and return the state that the browser then has."""
    intent = {"type": kind, "id": str(next(_ids)), "revision": widget._state["revision"], **details}
    widget._handle_custom_msg(intent, [])
    return json.loads(json.dumps(widget._state))


def click(widget, moves):
    for move in moves.split(", "):
        state = send(widget, "move", move=move)
    return state


def synced(widget):
    """All that the browser is told, but for the bundle, the rule sheet and random ids."""
    skip = {"_esm", "_css", "_menu", "_still_class", "layout"}
    state = {key: value for key, value in widget.get_state().items() if key not in skip}
    state["_state"] = {**state["_state"], "answered": []}
    return json.dumps(state, ensure_ascii=False)
