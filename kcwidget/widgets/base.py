"""What every widget shares: state goes out in one trait, and intents come back as messages.

js/src/shared/link.ts is the far end.
"""

from __future__ import annotations

import re
import secrets
import threading
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from typing import Any, ClassVar, Literal, TypedDict, TypeVar

import anywidget
import traitlets
from IPython.display import DisplayHandle, display

from kcwidget.display.advice import Line
from kcwidget.engine.refusals import IllegalMove, refusal_line
from kcwidget.engine.text.words import capitalize

from .pacing import Allowance, Later

T = TypeVar("T")
Intent = Mapping[str, object]

# A trusted notebook, reopened, says "model not found" just above the picture that stands in.
_HIDE_DEAD_WIDGET = (
    "<style>.jp-OutputArea-child:has(+ .jp-OutputArea-child .kc-still):not(:has(.kc-host))"
    "{display:none}</style>"
)

_HOW_TO_WAKE = (
    '<p style="opacity:.75"><small>Still only a picture after running the cell? Reload the page: '
    "Jupyter needs that once after kcwidget is installed.</small></p>"
)


class Notice(TypedDict):
    """Something to say about the last try, and the cards and slots to point at."""

    line: Line
    tone: Literal["wrong", "hint", "error", "good"]
    places: list[str]


class Malformed(Exception):
    """A message that our front end never sends."""


def detail(intent: Intent, key: str, kind: type[T]) -> T:
    value = intent.get(key)
    if type(value) is not kind:
        raise Malformed(key)
    return value


def number(intent: Intent, key: str, low: int, high: int) -> int:
    value = detail(intent, key, int)
    if not low <= value <= high:
        raise Malformed(key)
    return value


def notice_of(error: Exception) -> Notice:
    if isinstance(error, IllegalMove):
        places = [*map(str, error.refusal.cards), *error.refusal.slots]
        return {"line": refusal_line(error.refusal), "tone": "wrong", "places": places}
    cause = f"{type(error).__name__}: {error}"
    if type(error) is ValueError:
        cause = capitalize(re.sub(r"`(.*?)`", r"“\1”", str(error))).rstrip(".") + "."
    return {"line": ("That didn't work.", cause[:600]), "tone": "error", "places": []}


class LiveWidget(anywidget.AnyWidget):
    """An intent of type `x` calls the method `_on_x`, and then the state is published."""

    _state = traitlets.Dict().tag(sync=True)
    _still_class = traitlets.Unicode().tag(sync=True)
    _served = traitlets.Bool(help="Whether it is a web page, with no cells in view.").tag(sync=True)

    _settable: ClassVar[frozenset[str]] = frozenset()
    """The traits that the browser may set."""
    _timeless: ClassVar[frozenset[str]] = frozenset()
    """The intents that make sense whichever revision they were made in."""

    def __init__(self, **traits: Any) -> None:
        self._revision = 0
        self._notice: Notice | None = None
        self._answered: deque[str] = deque(maxlen=4)  # several views may each be waiting for one
        self._own_lock = threading.RLock()
        self._allowance = Allowance()
        self._unsent: set[str] = set()
        self._catch_up, self._redraw_still = Later(0.05), Later(1.0)
        self._still_output: DisplayHandle | None = None
        self._page_keeps_still = False
        super().__init__(_still_class=f"kc-still-{secrets.token_hex(4)}", **traits)
        self.on_msg(LiveWidget._receive)

    def _build_state(self) -> dict[str, Any]:
        raise NotImplementedError

    def _build_traits(self) -> dict[str, Any]:
        """Other traits that change together with the state."""
        return {}

    def _still(self) -> tuple[str, str]:
        """HTML and plain text that stand in for the widget wherever it isn't live."""
        raise NotImplementedError

    def _guard(self) -> AbstractContextManager[object]:
        """Some Jupyter versions deliver clicks on another thread while a cell runs."""
        return self._own_lock

    def _receive(self, intent: object, buffers: object = None) -> None:
        if not isinstance(intent, dict):
            return
        if intent.get("type") == "keep_still":
            self._page_keeps_still = True
            if self._still_output:
                with self._guard():
                    self.send({"still": self._still_bundle()})
            return
        kind, name = intent.get("type"), intent.get("id")
        handler = getattr(self, f"_on_{kind}", None) if isinstance(kind, str) else None
        if handler is None or not isinstance(name, str) or type(intent.get("revision")) is not int:
            return
        with self._guard():
            self._answered.append(name[:16])
            try:
                if kind in self._timeless or intent["revision"] == self._revision:
                    handler(intent)
            except Malformed:
                pass
            except Exception as error:  # Jupyter shows a handler's exception nowhere
                self._notice = notice_of(error)
            self._publish_answer()

    def _publish_answer(self) -> None:
        with self.hold_sync():
            try:
                self._publish()
            except Exception as error:  # as from somebody's observer of our traits
                self._state = {**self._state, **self._stamp(), "notice": notice_of(error)}
        self._send_unsent()  # a person's own clicks never wait

    def _stamp(self) -> dict[str, Any]:
        return {
            "revision": self._revision,
            "answered": list(self._answered),
            "notice": self._notice,
        }

    def _publish(self) -> None:
        if self._still_output:
            self._redraw_still.call(self._update_still)
        with self.hold_sync(), self.hold_trait_notifications():
            state = {**self._build_state(), **self._stamp()}
            for name, value in {"_state": state, **self._build_traits()}.items():
                self.set_trait(name, value)

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        if key is None:
            super().send_state()
            return
        self._unsent.update([key] if isinstance(key, str) else key)
        if self._unsent and (self._allowance.take() or not self._catch_up.call(self._send_unsent)):
            self._send_unsent()

    def _send_unsent(self) -> None:
        with self._guard():
            keys, self._unsent = self._unsent, set()
            if keys:
                super().send_state(keys)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        super().set_state({key: value for key, value in sync_data.items() if key in self._settable})

    def _still_bundle(self) -> dict[str, str]:
        html, text = self._still()
        body = f"{_HIDE_DEAD_WIDGET}{html}{_HOW_TO_WAKE}"
        html = f'<div class="kc-still {self._still_class}">{body}</div>'
        return {"text/html": html, "text/plain": text}

    def _update_still(self) -> None:
        if self._still_output:
            with self._guard():
                bundle = self._still_bundle()
                self._still_output.update(bundle, raw=True)
                if self._page_keeps_still:  # js/src/shared/still.ts says why
                    self.send({"still": bundle})

    def _ipython_display_(self) -> None:
        # A reopened notebook shows no fallback for a widget, so the picture is its own output.
        data, metadata = self._repr_mimebundle_() or ({}, {})
        display(data, metadata=metadata, raw=True)
        self._still_output = DisplayHandle(self._still_class)
        self._still_output.display(self._still_bundle(), raw=True)

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            self._catch_up.cancel()
            self._redraw_still.cancel()
            self._update_still()
            self._still_output = None
            self.layout.close()  # ipywidgets would keep it for good
        super().close()
