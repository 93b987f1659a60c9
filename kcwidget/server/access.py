"""Who is asking, and what they may do. Pupils and the teacher each have a signed cookie."""

from __future__ import annotations

import hmac
import ipaddress
import time
from collections import defaultdict, deque
from typing import Any

from jupyter_server.auth.authorizer import Authorizer
from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import RequestHandler

from kcwidget.lessons.learner import identity

from .kernels import TEACHER

_PUPIL, _TEACHER = "kcwidget-pupil", "kcwidget-teacher"
_COOKIE_DAYS = 365
_GUESSES_A_MINUTE = 20


def pupil_of(handler: RequestHandler) -> str | None:
    name = handler.get_signed_cookie(_PUPIL, max_age_days=_COOKIE_DAYS)
    return name.decode() if name else None


def is_teacher(handler: RequestHandler) -> bool:
    return is_local(handler) and bool(handler.get_signed_cookie(_TEACHER))


def is_local(handler: RequestHandler) -> bool:
    """The teacher's link may be on the projector, so it only works at the server's own computer."""
    address = ipaddress.ip_address(handler.request.remote_ip or "0.0.0.0")
    return address.is_loopback or str(address) == handler.settings["class"].host


def remember_pupil(handler: RequestHandler, name: str) -> None:
    handler.set_signed_cookie(_PUPIL, name, _COOKIE_DAYS, httponly=True, samesite="Lax")


def remember_teacher(handler: RequestHandler) -> None:
    handler.set_signed_cookie(_TEACHER, "yes", None, httponly=True, samesite="Lax")


def owns_kernel(handler: RequestHandler, kernel_id: str) -> bool:
    owner, pupil = handler.settings["kernels"].owner(kernel_id), pupil_of(handler)
    return is_teacher(handler) if owner == TEACHER else bool(pupil and owner == identity(pupil))


def matches(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())


class Guesses:
    """Slows down guessing of the short join code."""

    def __init__(self) -> None:
        self._wrong: defaultdict[str, deque[float]] = defaultdict(
            lambda: deque(maxlen=_GUESSES_A_MINUTE)
        )

    def too_many(self, address: str) -> bool:
        wrong = self._wrong[address]
        return len(wrong) == wrong.maxlen and time.monotonic() - wrong[0] < 60

    def count(self, address: str) -> None:
        self._wrong[address].append(time.monotonic())


class CookieIdentity(IdentityProvider):
    def get_user(self, handler: RequestHandler) -> User | None:
        return User("member") if pupil_of(handler) or is_teacher(handler) else None

    def get_handlers(self) -> list[tuple[str, object]]:
        return []


class OwnKernelOnly(Authorizer):
    def is_authorized(self, handler: Any, user: User, action: str, resource: str) -> bool:
        return (
            resource == "kernels"
            and action in ("read", "execute")
            and owns_kernel(handler, handler.path_kwargs.get("kernel_id", ""))
        )
