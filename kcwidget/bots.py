"""The built-in bots. A bot is a function of `(view, rng)` that returns a move, or several."""

from .strategy.bots import beginner, greedy, random

__all__ = ["beginner", "greedy", "random"]
