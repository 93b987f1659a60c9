"""The results folder of docs/teacher/jupyterhub.md: pupils may add to it, but not list it."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import kcwidget as kc

PUPIL = """
import os, sys
import kcwidget as kc

lesson = kc.puzzle_set("runs", count=2)
tasks, Progress = lesson.for_learner("ada").steps, kc.Progress
if os.getuid() == 0:  # whom no permission stops
    os.setuid(65534)
assert not os.access(sys.argv[1], os.R_OK)
os.environ["JUPYTERHUB_USER"] = "ada"
for task in tasks:
    Progress(sys.argv[1]).record(lesson, task, task.solution())
print(*Progress(sys.argv[1]).states(lesson))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="a hub has POSIX permissions")
def test_a_pupil_saves_and_resumes_in_a_folder_that_they_cannot_list():
    with tempfile.TemporaryDirectory() as name:  # tmp_path's parents are closed to other users
        folder = Path(name)
        folder.chmod(0o1333)
        pupil = subprocess.run([sys.executable, "-c", PUPIL, name], capture_output=True, text=True)
        folder.chmod(0o700)
        assert pupil.stdout.split() == ["solved", "solved"], pupil.stderr
        lesson = kc.puzzle_set("runs", count=2)
        assert kc.Progress(folder, "ada").states(lesson) == ["solved", "solved"]
