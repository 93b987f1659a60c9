"""Words for learners, and text on its way in and out."""
