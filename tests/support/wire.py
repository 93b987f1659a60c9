"""A screen's front end, without a browser. Each function takes a screen, or a widget of one."""

import json
from itertools import count

from kcwidget.screens.screen import Screen

_ids = count()


def parts(screen):
    """As the browser has them."""
    return json.loads(json.dumps(screen.parts()))


def state_of(target):
    if isinstance(target, Screen):
        return parts(target)["_state"]
    return json.loads(json.dumps(target._state))


def send(target, kind, **details):
    """Deliver an intent as a host would, and return the state that the browser then has."""
    is_screen = isinstance(target, Screen)
    revision = target.revision if is_screen else target._state["revision"]
    intent = {"type": kind, "id": str(next(_ids)), "revision": revision, **details}
    if is_screen:
        target.receive(intent)
    else:
        target._handle_custom_msg(intent, [])
    return state_of(target)


def click(target, moves):
    for move in moves.split(", "):
        state = send(target, "move", move=move)
    return state


def synced(target):
    """All that the browser is told, but for the bundle, the rule sheet and random ids."""
    skip = {"_esm", "_css", "_menu", "_still_class", "layout"}
    told = target.parts() if isinstance(target, Screen) else target.get_state()
    state = {key: value for key, value in told.items() if key not in skip}
    state["_state"] = {**state["_state"], "answered": []}
    return json.dumps(state, ensure_ascii=False)


def words_in(prose):
    return " ".join(part if isinstance(part, str) else words_in(part[1]) for part in prose)
