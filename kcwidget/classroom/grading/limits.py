"""Start a worker for one file, and stop it if it takes too much time or memory."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

import psutil

from . import worker
from .terms import Grade, Terms, out_of_memory

_SAME_EVERY_TIME = {
    "PYTHONHASHSEED": "0",  # the order of a set of cards
    "PYTHONUTF8": "1",
    "MPLBACKEND": "agg",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
}
_POLL_SECONDS = 0.05


def grade_file(path: Path, terms: Terms, stop: Event) -> Grade:
    """Raises InterruptedError once `stop` is set."""
    with TemporaryDirectory(prefix="kcwidget-", ignore_cleanup_errors=True) as scratch:
        outbox, desk = Path(scratch), Path(scratch, "desk")
        desk.mkdir()
        arguments = [str(path), json.dumps(asdict(terms)), scratch]
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", worker.__name__, *arguments],
            cwd=desk,
            env=os.environ | _SAME_EVERY_TIME,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            stopped = _watch(process, terms, stop, outbox)
        finally:
            _kill(process)
        if stop.is_set():  # on Windows, Ctrl+C reaches the worker too, and that is no crash
            raise InterruptedError
        try:
            return stopped or Grade.from_json(json.loads((outbox / worker.GRADE).read_bytes()))
        except (OSError, ValueError):
            return Grade("crashed", f"Python {_ending(process.returncode)} {_stage(outbox)}")


def _watch(
    process: subprocess.Popen[bytes], terms: Terms, stop: Event, outbox: Path
) -> Grade | None:
    """Wait for the worker to end, or give the grade for the limit that it broke."""
    deadline = time.monotonic() + terms.clock_seconds
    while not stop.wait(_POLL_SECONDS) and process.poll() is None:
        seconds = memory = 0.0
        for member in _family(process):
            with suppress(psutil.Error):
                seconds += sum(member.cpu_times()[:4])
                memory += member.memory_info().rss
        if memory > terms.megabytes << 20:
            return out_of_memory(terms)
        if seconds > terms.seconds:
            used = f"used its {terms.seconds:g} s of processor time {_stage(outbox)}"
            return Grade("out of time", f"{used}: an endless loop, or too slow")
        if time.monotonic() > deadline:
            waited = f"stopped after {terms.clock_seconds:g} s {_stage(outbox)}"
            return Grade("out of time", f"{waited}: it sleeps, or waits for something")
    return None


def _family(process: subprocess.Popen[bytes]) -> list[psutil.Process]:
    try:
        parent = psutil.Process(process.pid)
        return [parent, *parent.children(recursive=True)]
    except psutil.Error:
        return []


def _kill(process: subprocess.Popen[bytes]) -> None:
    for member in _family(process) if process.poll() is None else []:
        with suppress(psutil.Error):
            member.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)  # those that outlived the worker
    process.wait()


def _stage(outbox: Path) -> str:
    return "while playing" if (outbox / worker.LOADED).exists() else "while loading"


def _ending(code: int) -> str:
    return f"was killed ({signal.strsignal(-code)})" if code < 0 else f"quit with code {code}"
