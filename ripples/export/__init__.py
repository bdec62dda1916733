"""Scenes to files, with no window."""
