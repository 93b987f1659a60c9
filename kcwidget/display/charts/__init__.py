"""Figures of results: a review's chances and a tournament's standings."""
