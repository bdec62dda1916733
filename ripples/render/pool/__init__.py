"""The pool's picture."""
