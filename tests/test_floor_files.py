"""Pictures for the floor whose levels or size are out of the ordinary."""

import numpy as np
import pytest
from PIL import Image
from PIL.TiffImagePlugin import SAMPLEFORMAT

from ripples.errors import UserError
from ripples.render.pool.photo import load_photo

SHADES = np.array([[0, 64, 128, 255]])


@pytest.mark.parametrize(
    ("white", "kind"),
    [(1, "f4"), (255, "f4"), (65535, "f4"), (255, "i4"), (4095, "i4"), (2**31 - 1, "i4")],
)
def test_a_32_bit_tiff_keeps_its_shades(tmp_path, white, kind):
    Image.fromarray((SHADES / 255 * white).astype(kind)).save(path := tmp_path / "deep.tiff")
    np.testing.assert_allclose(load_photo(path).convert("L"), SHADES, atol=1)


def test_so_does_an_unsigned_one(tmp_path):
    levels = (SHADES * 0x01010101).astype("u4")
    Image.fromarray(levels.view("i4")).save(path := tmp_path / "deep.tiff")
    signed, unsigned = (np.array([SAMPLEFORMAT, 3, 1, 0, n], "<u2").tobytes() for n in (2, 1))
    assert signed in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(signed, unsigned))
    np.testing.assert_allclose(load_photo(path).convert("L"), SHADES, atol=1)


def test_highlights_and_gaps_in_a_float_tiff_do_not_darken_the_rest(tmp_path):
    Image.fromarray(np.array([[0.5, 3, np.nan, -1]], "f4")).save(path := tmp_path / "hdr.tiff")
    np.testing.assert_allclose(load_photo(path).convert("L"), [[127, 255, 0, 0]], atol=1)


def test_a_picture_too_large_for_the_memory_is_named(tmp_path, monkeypatch):
    def reduce(*_):
        raise MemoryError

    Image.new("1", (9, 9)).save(path := tmp_path / "huge.png")
    monkeypatch.setattr(Image.Image, "reduce", reduce)
    with pytest.raises(UserError, match=r"huge\.png.*memory to open this picture"):
        load_photo(path)
