"""How a position comes about: dealt, sketched or edited."""
