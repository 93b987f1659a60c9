"""Screens: intents in, typed state out. They know nothing of Jupyter or of sockets."""
