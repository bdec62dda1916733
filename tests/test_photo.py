"""Your own floor."""

import struct

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageDraw

from ripples.actions import Press
from ripples.errors import UserError
from ripples.render.pool.photo import BEHIND, load_photo
from ripples.render.renderers import Renderers
from tests.scripts import play

QUARTERS = np.array([[(200, 40, 40), (40, 170, 70)], [(30, 50, 190), (235, 235, 235)]], np.uint8)


def quartered(size=(640, 360)):
    return Image.fromarray(QUARTERS).resize(size, Image.Resampling.NEAREST)


@pytest.fixture
def floor(gl):
    def draw(path, *script, **keys):
        frame = play(*script, breeze=0, **keys).frame()
        return np.asarray(Renderers(gl, load_photo(path)).photograph(frame, (480, 270)), int)

    return draw


def corners(picture):
    return picture[np.ix_((30, 250), (30, 460))]


@pytest.mark.parametrize("ending", ["png", "jpg", "webp", "avif", "tiff", "bmp", "gif"])
def test_still_water_shows_it_upright_in_its_own_colours(floor, tmp_path, ending):
    quartered().save(path := tmp_path / f"photo.{ending}")
    np.testing.assert_allclose(corners(floor(path)), QUARTERS, atol=4)


@pytest.mark.parametrize(("orientation", "turn"), [(3, 180), (6, 90), (8, 270)])
def test_a_phone_held_any_way_up(floor, tmp_path, orientation, turn):
    (exif := Image.Exif())[0x112] = orientation
    quartered().rotate(turn, expand=True).save(tmp_path / "phone.jpg", exif=exif)
    np.testing.assert_allclose(corners(floor(tmp_path / "phone.jpg")), QUARTERS, atol=4)


@pytest.mark.parametrize("size", [(300, 900), (900, 300), (20_000, 300)])
@pytest.mark.parametrize("keys", [{}, {"edges": "open"}, {"grid": (100, 90)}])
def test_it_is_not_stretched_whatever_its_size(floor, tmp_path, size, keys):
    picture = Image.new("RGB", size, "white")
    ImageDraw.Draw(picture).circle((size[0] / 2, size[1] / 2), 50, "black")
    picture.save(tmp_path / "disc.png")
    shown = floor(tmp_path / "disc.png", **keys)
    rows, columns = np.nonzero(shown.max(axis=2) < 10)
    assert np.ptp(columns) == pytest.approx(np.ptp(rows), abs=2)
    assert (columns.mean(), rows.mean()) == pytest.approx((239.5, 134.5), abs=1)


def test_a_ring_shows_on_black_and_on_white(floor, tmp_path):
    for shade in ("black", "white"):
        Image.new("RGB", (9, 9), shade).save(path := tmp_path / "plain.png")
        assert (np.abs(floor(path, Press(120, 67), 60) - floor(path)) > 20).mean() > 0.005


def test_another_photo_takes_the_place_of_the_last(gl):
    renderers, frame = Renderers(gl, quartered()), play(breeze=0).frame()
    renderers.photograph(frame, (160, 90))
    renderers.photo = Image.new("RGB", (9, 9), colour := (20, 90, 160))
    assert renderers.photograph(frame, (160, 90)).getpixel((80, 45)) == pytest.approx(colour, abs=2)


def test_rain_leaves_a_pale_sky_pale_and_the_slider_sets_how_much(gl):
    sky, frame = (190, 210, 235), play(300, rain=70, damping=0.985, edges="open").frame()
    renderers, changes = Renderers(gl, Image.new("RGB", (9, 9), sky)), []
    for renderers.photo_strength in (0.1, 0.5, 1):
        changes.append(np.abs(np.asarray(renderers.photograph(frame, (400, 250)), int) - sky))
    faint, usual, strong = (change.mean() for change in changes)
    assert faint < usual / 2 < strong / 3
    assert (changes[1] > 25).mean() < 0.01


@pytest.mark.parametrize(
    ("mode", "colour", "ending", "expected"),
    [
        ("I;16", 0x4040, "png", (64, 64, 64)),
        ("F", 0.25, "tiff", (63, 63, 63)),
        ("1", 1, "png", (255, 255, 255)),
        ("LA", (90, 255), "png", (90, 90, 90)),
        ("RGBA", (0, 0, 0, 0), "png", BEHIND),
        ("CMYK", (0, 255, 255, 0), "jpg", (255, 0, 0)),
    ],
)
def test_what_editors_save(tmp_path, mode, colour, ending, expected):
    Image.new(mode, (8, 8), colour).save(path := tmp_path / f"saved.{ending}")
    assert load_photo(path).getpixel((4, 4)) == pytest.approx(expected, abs=2)


def test_a_colour_profile_is_obeyed(tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"temp").replace(b"bXYZ", b"rXYZ").replace(b"temp", b"bXYZ")
    Image.new("RGB", (8, 8), (200, 90, 10)).save(tmp_path / "wide.png", icc_profile=swapped)
    assert load_photo(tmp_path / "wide.png").getpixel((4, 4)) == pytest.approx((10, 90, 200), abs=2)


def test_a_bad_picture_is_one_line(tmp_path):
    quartered().save(tmp_path / "whole.jpg")
    quartered().save(tmp_path / "whole.bmp")
    bitmap = (tmp_path / "whole.bmp").read_bytes()
    for data, named in (
        (b"", "not a picture"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "not a picture"),
        ((tmp_path / "whole.jpg").read_bytes()[:2000], "truncated"),
        (bitmap[:18] + struct.pack("<ii", 60_000, 60_000) + bitmap[26:], "250 million"),
    ):
        (tmp_path / "bad.jpg").write_bytes(data)
        with pytest.raises(UserError, match=f"bad.jpg.*{named}"):
            load_photo(tmp_path / "bad.jpg")
