"""The screens, which stand on a stack with play at its foot. Esc closes the one on top.

A command goes down the stack until a screen takes it. Drawing goes up from the last opaque one.
"""
