"""Cues become samples, by NumPy alone: there are no sound files."""
