"""Cards, moves, positions and games as text."""
