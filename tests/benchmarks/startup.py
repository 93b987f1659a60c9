"""Milliseconds to import and first use kcwidget, each time in a new interpreter."""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial

from timing import hardware, interleave, spread

CASES = {
    "bare interpreter": "pass",
    "import kcwidget": "import kcwidget",
    "import, first Game": "import kcwidget; kcwidget.Game().position.legal_moves()",
}


def run(code, environment):
    """The time of the code alone, and of its whole process."""
    timed = f"import time; t = time.perf_counter(); {code}; print(time.perf_counter() - t)"
    start = time.perf_counter()
    alone = float(subprocess.check_output([sys.executable, "-c", timed], env=environment))
    return 1000 * alone, 1000 * (time.perf_counter() - start)


def main():
    with tempfile.TemporaryDirectory() as cache:
        environment = {**os.environ, "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        measures = {name: partial(run, code, environment) for name, code in CASES.items()}
        interleave(measures, 1)  # compiles the bytecode, as pip does when it installs
        results = interleave(measures, 41)
    print(hardware())
    for name, pairs in results.items():
        alone, whole = zip(*pairs, strict=True)
        print(f"{name:20} code: {spread(alone, '.1f'):24} process: {spread(whole, '.1f')}")


if __name__ == "__main__":
    main()
