"""Bots, and the analysis of turns."""
