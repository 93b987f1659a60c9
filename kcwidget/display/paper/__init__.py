"""Drawings and words for print."""
