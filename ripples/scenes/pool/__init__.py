"""The pool: its editor, its world, and the rules of the games in it."""
