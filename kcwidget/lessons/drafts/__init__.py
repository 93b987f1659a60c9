"""A lesson in the making, which may be unfinished or wrong."""
