"""What the benchmark scripts share."""

import os
import platform
import re
import statistics
import time
from pathlib import Path


def hardware():
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = model[1] if model else platform.processor() or platform.machine()
    return (
        f"{processor}, {os.cpu_count()} cores, {platform.system()}, "
        f"{platform.python_implementation()} {platform.python_version()}"
    )


def per_cpu_second(work, seconds):
    """Call `work`, which returns how much it did, for about that long."""
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        done += work()
    return done / spent


def interleave(measures, rounds):
    """Take each measure once a round, so that a busy spell falls on all of them alike."""
    results = {name: [] for name in measures}
    for _ in range(rounds):
        for name, measure in measures.items():
            results[name].append(measure())
    return results


def spread(values, style=",.0f"):
    """The median, then the 10th and 90th percentiles."""
    tenths = statistics.quantiles(values, n=10, method="inclusive")
    return f"{tenths[4]:{style}} ({tenths[0]:{style}} to {tenths[8]:{style}})"
