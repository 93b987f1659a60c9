"""Thirty pupils join `kcwidget serve` over a minute, and work through the course.

They send what a browser sends and download what it downloads, but draw nothing: thirty real
browsers would be using the server's processor, which pupils' own devices don't.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))

import psutil
from support.browsing import chromium, new_page
from support.pupil import Pupil
from support.servers import class_server
from timing import hardware

import kcwidget as kc

PUPILS, JOINING_SECONDS, LESSON_SECONDS, THINKING_SECONDS = 30, 60, 90, 2


def real_browser(server):
    """How long a browser takes to reach the first step, and the files that it asks for."""
    with chromium() as browser:
        page, files = new_page(browser), set()
        page.on("request", lambda request: files.add(request.url))
        page.goto(server.link)
        page.locator("#name").fill("Browser")
        start = time.perf_counter()
        page.get_by_role("button", name="Start").click()
        page.locator(".kc-player").wait_for()
        seconds = time.perf_counter() - start
        page.goto("about:blank")
    return seconds, [
        url for url in files if url.startswith(f"{server.url}/voila/") and "shutdown" not in url
    ]


def intents():
    """The whole course, with a hint and a wrong try in every task."""
    for lesson in kc.course():
        for step in lesson.steps:
            if isinstance(step, kc.Task):
                yield "hint", {}
                yield "move", {"move": "NE to N"}
                yield from (("move", {"move": str(move)}) for move in step.solution())
            yield "next", {}
        yield "next", {}


async def attend(server, number, files, script, times):
    rng = Random(number)
    end = time.perf_counter() + LESSON_SECONDS
    await asyncio.sleep(rng.uniform(0, JOINING_SECONDS))
    pupil, start = Pupil(server), time.perf_counter()
    await pupil.give_name(f"Pupil {number}")
    await pupil.open_lesson()
    await asyncio.gather(*map(pupil.fetch, files))
    await pupil.connect()
    times["join"].append(time.perf_counter() - start)
    for kind, details in script:
        await asyncio.sleep(rng.expovariate(1 / THINKING_SECONDS))
        if (start := time.perf_counter()) > end:
            return
        await pupil.send(kind, **details)
        times["move"].append(time.perf_counter() - start)
        # The baseline: the same kernel and socket, with an intent that does no work.
        start = time.perf_counter()
        await pupil.send("undo", revision=-1)
        times["stale"].append(time.perf_counter() - start)


async def teach(server, files):
    times, script = {"join": [], "move": [], "stale": []}, list(intents())
    await asyncio.gather(*(attend(server, n, files, script, times) for n in range(PUPILS)))
    return times


def main():
    print(hardware())
    with tempfile.TemporaryDirectory() as root, class_server(Path(root)) as server:
        time.sleep(10)  # the teacher writes the link on the board
        seconds, files = real_browser(server)
        print(f"one real browser, name to first step: {seconds:.1f} s, {len(files)} files")
        times = asyncio.run(teach(server, files))
        process = psutil.Process(server.process.pid)
        memory = sum(each.memory_info().rss for each in (process, *process.children()))
        kernel = max(each.memory_info().rss for each in process.children())
    joins = times.pop("join")
    print(f"name to first step: median {statistics.median(joins):.2f} s, worst {max(joins):.2f} s")
    for name, seconds in times.items():
        median, p95 = (statistics.quantiles(seconds, n=20)[index] * 1e3 for index in (9, 18))
        print(f"{len(seconds)} {name} intents: median {median:.0f} ms, p95 {p95:.0f} ms")
    print(f"memory: {memory / PUPILS / 1e6:.0f} MB a pupil; largest kernel {kernel / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
