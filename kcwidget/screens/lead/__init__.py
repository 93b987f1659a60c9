"""Leading a class: what it is doing, each pupil's screen, and the teacher's."""
