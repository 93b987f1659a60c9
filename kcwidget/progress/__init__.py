"""What a learner did: the log, where it is kept, the events in it, and marks."""
