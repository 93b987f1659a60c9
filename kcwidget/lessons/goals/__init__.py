"""What a task asks for, and the search for a way to it."""
