"""Reads a picture for the floor or for walls: upright, in sRGB, and no larger than is useful."""

import warnings
from io import BytesIO
from pathlib import Path

import numpy as np
import pi_heif
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError
from PIL.TiffImagePlugin import SAMPLEFORMAT

from ripples.errors import UserError, quoted

FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "TIFF", "BMP", "GIF")  # none runs a program
MAX_PIXELS = 250_000_000  # a phone's largest photos have 200 million
KEPT = (3840, 2160)  # it is shrunk until it just covers this
BEHIND = (214, 236, 238)  # shows through where it is transparent
SIGNED = 2  # a TIFF's sample format
OVEREXPOSED = 8  # floats below this are on a scale where white is 1

pi_heif.register_heif_opener()
Image.MAX_IMAGE_PIXELS = None  # our own limit has a clearer message


def load_photo(path: Path) -> Image.Image:
    """A picture for the floor, in RGB."""
    picture = load_picture(path)
    floor = Image.new("RGB", picture.size, BEHIND)
    floor.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    return floor


def load_picture(path: Path) -> Image.Image:
    """A picture in RGB, or in RGBA if it may have transparent parts."""
    try:
        if path.exists() and not path.is_file():
            raise ValueError("this is not a file")
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                raise ValueError(f"a picture may have at most {MAX_PIXELS // 10**6} million pixels")
            picture.draft(None, (min(KEPT),) * 2)  # a JPEG decodes much faster when it may shrink
            ImageOps.exif_transpose(picture, in_place=True)
            return in_srgb(shrunk(picture), picture.info.get("icc_profile"))
    except UnidentifiedImageError:
        cause = f"this is not a picture of a known kind ({', '.join(FORMATS)})"
    except MemoryError:
        cause = "there is not enough memory to open this picture: save a smaller copy"
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or " ".join(str(error).split())
    raise UserError(f"{quoted(path)}: {cause}")


def shrunk(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I;16"):  # which Pillow would clip to white, and not scale
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
    elif picture.mode in ("I", "F"):
        picture = in_eight_bits(picture)
    elif picture.mode == "1" and not picture.has_transparency_data:
        picture = picture.convert("L")
    elif picture.mode not in ("RGB", "L", "CMYK") or picture.has_transparency_data:
        picture = picture.convert("RGBA")
    return picture.reduce(max(min(picture.width // KEPT[0], picture.height // KEPT[1]), 1))


def in_eight_bits(picture: Image.Image) -> Image.Image:
    """A 32-bit picture does not say what white is: 1, 255, or as many bits as it uses."""
    levels = np.asarray(picture)
    if picture.mode == "I" and getattr(picture, "tag_v2", {}).get(SAMPLEFORMAT) != (SIGNED,):
        levels = levels.view(np.uint32)
    levels = np.nan_to_num(levels.astype(np.float32), copy=False, posinf=0)
    peak = int(np.nextafter(levels.max(), 0))  # as float32 may have rounded it up
    white = 1 if picture.mode == "F" and peak < OVEREXPOSED else 2 ** max(peak.bit_length(), 8) - 1
    return Image.fromarray((levels.clip(0, white) * (255 / white)).astype(np.uint8))


def in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    plain = picture.convert("RGB") if picture.mode == "RGBA" else picture
    if profile:
        try:
            srgb = ImageCms.createProfile("sRGB")
            plain = (
                ImageCms.profileToProfile(plain, BytesIO(profile), srgb, outputMode="RGB") or plain
            )
        except ImageCms.PyCMSError:
            pass  # a profile that does not fit its picture says nothing about it
    if picture.mode == "RGBA":
        plain.putalpha(picture.getchannel("A"))
        return plain
    return plain.convert("RGB")
