"""An intent is a method of a screen. Its signature is the one statement of what the browser sends:
messages are checked against it, and js/write_types.py turns it into TypeScript.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from inspect import Parameter, signature
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

Handler = TypeVar("Handler", bound=Callable[..., None])


class Malformed(Exception):
    """A message that our front end never sends."""


class Intent(NamedTuple):
    method: str
    is_timeless: bool
    details: dict[str, Any]
    """The type of each argument."""
    optional: frozenset[str]

    def arguments(self, message: Mapping[str, object]) -> dict[str, object]:
        given = {name: message[name] for name in self.details if name in message}
        for name, kind in self.details.items():
            if not (fits(given[name], kind) if name in given else name in self.optional):
                raise Malformed(name)
        return given


def intent(handler: Handler) -> Handler:
    """Let the browser call `on_x` as the intent `x`, while it is looking at the latest revision."""
    vars(handler)["is_timeless"] = False
    return handler


def timeless(handler: Handler) -> Handler:
    """As `intent`, for one that makes sense whichever revision it was made in."""
    vars(handler)["is_timeless"] = True
    return handler


@cache
def intents_of(screen: type) -> dict[str, Intent]:
    found = {}
    for method in dir(screen):
        handler = getattr(screen, method)
        if method.startswith("on_") and hasattr(handler, "is_timeless"):
            details = get_type_hints(handler, include_extras=True)
            del details["return"]
            parameters = signature(handler).parameters
            optional = {name for name in details if parameters[name].default is not Parameter.empty}
            found[method[3:]] = Intent(method, handler.is_timeless, details, frozenset(optional))
    return found


def fits(value: Any, kind: Any) -> bool:
    """Whether JSON has a type. `Annotated[int, range(3)]` also says what the value must be in."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return fits(value, inner[0]) and value in inner[1]
    if origin is Literal:
        return any(type(value) is type(each) and value == each for each in inner)
    if origin in (Union, UnionType):
        return any(fits(value, each) for each in inner)
    if origin is list:
        return type(value) is list and all(fits(each, inner[0]) for each in value)
    if origin is tuple:
        return type(value) is list and len(value) == len(inner) and all(map(fits, value, inner))
    if origin is dict:
        return type(value) is dict and all(fits(each, inner[1]) for each in value.values())
    if is_typeddict(kind):
        fields = get_type_hints(kind, include_extras=True)
        return (
            type(value) is dict
            and value.keys() == fields.keys()
            and all(fits(value[name], each) for name, each in fields.items())
        )
    assert kind in (str, int, bool, NoneType), f"an intent can't carry {kind}"
    return type(value) is kind


def within(value: int, stop: int) -> int:
    """An index into something of that length."""
    if not 0 <= value < stop:
        raise Malformed(value)
    return value
