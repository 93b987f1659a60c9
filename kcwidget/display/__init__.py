"""Scenes as plain data, the words that go with them, and still pictures."""
