"""The learned chance of winning, which the expert plays by."""
