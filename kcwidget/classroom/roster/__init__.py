"""A class list: reading it, and matching the names that pupils type to it."""

from .matching import Listed, match, words_of
from .reading import Roster, read_roster

__all__ = ["Listed", "Roster", "match", "read_roster", "words_of"]
