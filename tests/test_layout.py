import pytest
from hypothesis import given
from hypothesis import strategies as st

from ripples.layout import Layout

sizes = st.tuples(st.integers(1, 8192), st.integers(1, 8192))


@pytest.mark.parametrize("pixels", [(960, 540), (1920, 1080), (3840, 2160)])
def test_at_16_to_9_the_grid_fills_the_picture(pixels):
    layout = Layout(pixels, (240, 135))
    assert layout.cell_at((0, 0)) == (-0.5, -0.5)
    assert layout.cell_at(pixels) == (239.5, 134.5)


@given(sizes, sizes)
def test_cells_are_square_and_the_whole_pool_shows(pixels, grid):
    layout = Layout(pixels, grid)
    (left, top), (right, bottom) = layout.cell_at((0, 0)), layout.cell_at(pixels)
    assert (right - left) / pixels[0] == pytest.approx((bottom - top) / pixels[1])
    assert max(left, top) == pytest.approx(-0.5)
    assert (left + right, top + bottom) == pytest.approx((grid[0] - 1, grid[1] - 1), abs=1e-6)
