"""Rounds of games in a class: who plays whom, the score, and the file that keeps them."""
