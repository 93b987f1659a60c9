"""A learner's name: when two are the same, and the file name that stands for one."""

from __future__ import annotations

import getpass
import hashlib
import os
import re
from unicodedata import normalize

from kcwidget.engine.text.typed import tidy

MAX_NAME = 10_000
USUAL_FILE_NAME = re.compile(r"[a-z0-9-]+-[0-9a-f]{12}\.jsonl")


def login_name() -> str:
    try:
        # A hub's containers often share one system user, so its own name for the user comes first.
        return os.environ.get("JUPYTERHUB_USER") or getpass.getuser()
    except (ImportError, KeyError, OSError):  # a container or a browser may have no accounts
        return "Learner"


def as_learner(name: object) -> str:
    if not isinstance(name, str):
        raise TypeError(f"a learner's name is text, not {name!r}")
    if len(name) > MAX_NAME:
        raise ValueError(f"a learner's name can't be longer than {MAX_NAME:,} characters")
    if not identity(name):
        raise ValueError("a learner's name can't be blank")
    return " ".join(name.split())


def identity(name: str) -> str:
    """The same for a name in any case, spacing or Unicode form. Files are named by it, for good."""
    return " ".join(normalize("NFKD", normalize("NFKD", tidy(name)).casefold()).split())


def file_name(name: str) -> str:
    """A part for people to read, and a hash that keeps names apart and off Windows' `CON`."""
    same = identity(name)
    words = re.findall("[a-z0-9]+", same.encode("ascii", "ignore").decode())
    digest = hashlib.sha256(same.encode("utf-8", "surrogatepass")).hexdigest()
    return f"{'-'.join(words)[:32].rstrip('-') or 'learner'}-{digest[:12]}.jsonl"
