"""The open sea: its waves, its camera and its toys."""
