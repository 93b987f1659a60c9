"""The best plays in one turn."""
