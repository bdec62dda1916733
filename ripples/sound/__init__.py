"""Turns events into samples, by NumPy alone: there are no sound files."""
