"""Lessons to print."""
