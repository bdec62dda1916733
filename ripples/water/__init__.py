"""The wave equation on a grid. NumPy and Numba only."""
