"""Frames to pixels, through OpenGL 3.3."""
