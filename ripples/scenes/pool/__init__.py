"""The pool: the door into it, its editor, and the world that runs as its plan says."""
