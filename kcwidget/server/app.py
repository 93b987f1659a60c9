"""Voilà, with only the routes that a class needs.

Voilà brings the front end, the kernel manager, and the socket that passes widget messages but never
code. Its pages are replaced: converting a notebook for each pupil would stall everybody's moves.
"""

from __future__ import annotations

import asyncio
import errno
import logging
import os
import re
import shutil
import signal
import socket
import tempfile
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler
from voila.utils import get_page_config

from kcwidget.lessons.lesson import Lesson

from . import access, pages
from .kernels import Kernels, OurKernelSpec
from .settings import Settings

_FIRST_PORT = 8866
_KEPT_ROUTES = re.compile(r"/api/kernels/|/voila/(static|api/themes|labextensions)/")
_EXTENSIONS = [
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]
_WIDGET_MESSAGES = [
    "comm_open",
    "comm_close",
    "comm_msg",
    "comm_info_request",
    "kernel_info_request",
]
_MAX_MESSAGE = 100_000
_SWEEP_SECONDS = 3


def serve(settings: Settings, first_lesson: Lesson, on_ready: Callable[[int], None]) -> None:
    """Serve until Ctrl+C. `on_ready` is given the port."""
    if os.name == "nt":  # ZeroMQ needs it
        asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())  # type: ignore[attr-defined]
    sockets = _bind(settings)
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(settings, first_lesson, sockets, on_ready))


def _bind(settings: Settings) -> list[socket.socket]:
    ports = [settings.port] if settings.port else range(_FIRST_PORT, _FIRST_PORT + 20)
    for port in ports:
        try:
            return bind_sockets(port, settings.host)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise ValueError(
                    f"can't listen on {settings.host}:{port}: {error.strerror}"
                ) from None
    raise ValueError(f"port {ports[0]} is in use: choose another with --port")


async def _serve(
    settings: Settings,
    first_lesson: Lesson,
    sockets: list[socket.socket],
    on_ready: Callable[[int], None],
) -> None:
    port, voila = sockets[0].getsockname()[1], _voila(settings)
    tornado_settings = voila.init_settings()
    voila.kernel_manager.allowed_message_types = _WIDGET_MESSAGES
    kernels = Kernels(voila.kernel_manager, settings)
    page_config = get_page_config("/", tornado_settings, voila.log, voila.voila_configuration)
    ours = {
        "class": settings,
        "kernels": kernels,
        "port": port,
        "first_lesson": first_lesson,
        "guesses": access.Guesses(),
        "page_config": {**page_config, "jupyterLabTheme": "light", "fullMathjaxUrl": ""},
        "default_handler_class": pages.Nothing,
        "websocket_max_message_size": _MAX_MESSAGE,
        "log_function": lambda handler: None,  # the links stay in view on the terminal
    }
    application = Application(_routes(voila, settings), **{**tornado_settings, **ours})
    server = HTTPServer(application, max_body_size=_MAX_MESSAGE)
    server.add_sockets(sockets)
    stopping = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows, Ctrl+C arrives as KeyboardInterrupt
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    try:
        on_ready(port)
        while not stopping.is_set():
            await kernels.sweep()
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), _SWEEP_SECONDS)
    finally:
        server.stop()
        logging.disable()  # kernels that are still starting would complain
        await voila.kernel_manager.shutdown_all(now=True)
        shutil.rmtree(voila.connection_dir, ignore_errors=True)


def _voila(settings: Settings) -> Voila:
    """Set up without reading the user's own Voilà settings, which might open more."""
    config = Config()
    config.VoilaConfiguration.kernel_spec_manager_class = OurKernelSpec
    config.VoilaConfiguration.extension_allowlist = _EXTENSIONS
    config.KernelManager.autorestart = False  # a fresh kernel would have no lesson in it
    private = tempfile.mkdtemp(prefix="kcwidget-")
    voila = Voila(
        config=config,
        log_level=logging.ERROR,
        root_dir=private,
        connection_dir=private,
        cookie_secret=settings.keys.cookie_secret.encode(),
        identity_provider_class=access.CookieIdentity,
        authorizer_class=access.OwnKernelOnly,
    )
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    return voila


class _PromptSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # or an answer's small messages wait 40 ms for each other
        await super().open(kernel_id)


def _routes(voila: Voila, settings: Settings) -> list[Any]:
    routes = [
        (route[0], _PromptSocket) if route[1] is VoilaKernelWebsocketHandler else route
        for route in voila.init_handlers()
        if _KEPT_ROUTES.match(route[0])
    ]
    routes += [("/teacher", pages.TeacherPage), (r"/voila/api/shutdown/([\w-]+)", pages.Goodbye)]
    if settings.max_pupils:
        routes += [("/", pages.Door), ("/lesson", pages.LessonPage)]
    return routes
