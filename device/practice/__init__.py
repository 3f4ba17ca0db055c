"""A table to practise on, with no camera and no game set."""
