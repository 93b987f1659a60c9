"""A bad network between a test's browser and its server, on loopback."""

import socket
import threading
from contextlib import suppress


class Proxy:
    def __init__(self, port):
        self._port, self._is_down, self._lines = port, False, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def stall(self, *directions):
        """Open lines silently lose all that goes "in" or "out". New ones are refused."""
        self._is_down = True
        for line in self._lines:
            line.stalled = directions

    def drop(self):
        self._is_down = True
        while self._lines:
            line = self._lines.pop()
            _hang_up(line.browser, line.server)

    def sleep(self):
        """The server gives up on each line, and the browser never hears of it."""
        self.stall("in", "out")
        _hang_up(*(line.server for line in self._lines))

    def mend(self):
        """New lines work. Stalled ones stay so."""
        self._is_down = False

    def close(self):
        self.drop()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                try:
                    if self._is_down:
                        raise ConnectionRefusedError
                    server = socket.create_connection(("127.0.0.1", self._port))
                    self._lines.append(_Line(browser, server))
                except OSError:
                    _hang_up(browser)


class _Line:
    def __init__(self, browser, server):
        self.browser, self.server, self.stalled = browser, server, ()
        for way in [("in", browser, server), ("out", server, browser)]:
            threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, direction, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if direction not in self.stalled:
                    target.sendall(data)
        if not self.stalled:
            _hang_up(source, target)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
