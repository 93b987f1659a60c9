"""Games in a class: the rounds, a pupil's seat and free play, and the teacher's overview."""
