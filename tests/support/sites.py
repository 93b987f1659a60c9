"""A plain file server for published sites."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.is_down:
            return self.connection.close()
        if self.path.endswith(".wasm"):
            self.server.python_may_load.wait(120)
        return super().do_GET()

    def guess_type(self, path):
        """As on the least helpful of hosts."""
        known = {"js": "text/javascript", "css": "text/css", "html": "text/html"}
        return known.get(path.rpartition(".")[2], "application/octet-stream")

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    def handle_error(self, *_):
        """A page that is left hangs up."""


@contextmanager
def file_server(folder):
    """Clear `python_may_load` to hold a page at its first drawing; set `is_down` to go offline."""
    server = _Server(("127.0.0.1", 0), partial(_Handler, directory=folder))
    server.url = f"http://127.0.0.1:{server.server_port}/"
    server.asked, server.is_down, server.python_may_load = [], False, Event()
    server.python_may_load.set()
    Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield server
    finally:
        server.python_may_load.set()
        server.shutdown()
        server.server_close()
