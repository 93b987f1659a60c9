"""Lessons: their steps and goals, their files, puzzles, and a learner's progress."""
