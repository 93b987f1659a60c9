"""Tasks that are made to order."""
