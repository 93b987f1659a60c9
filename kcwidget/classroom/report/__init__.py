"""A class's results."""
