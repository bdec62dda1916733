"""The kinds of thing."""
