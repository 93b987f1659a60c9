"""A class list: reading it, and matching the names that pupils type to it."""

from .matching import Listed, match, words_of
from .reading import read_roster

__all__ = ["Listed", "match", "read_roster", "words_of"]
