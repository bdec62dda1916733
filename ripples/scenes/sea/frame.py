"""What the sea hands to its renderer. Places are berths, in metres: see sea/surface.py."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ripples.frame import Point
from ripples.scenes.sea.camera import Pose
from ripples.sea.dispersion import Floats
from ripples.sea.gerstner import Gerstner
from ripples.sea.ocean import Ocean

VIEWS = ("Water", "Normals", "Foam", "Mesh")


class Air(NamedTuple):
    """What the picture needs of the weather, beyond the waves themselves."""

    wind: float  # m/s
    direction: float  # degrees
    whitecaps: float
    crest: float  # m: a high one. None is more than four times as high.


class Ring(NamedTuple):
    centre: Point
    width: float
    texels: NDArray[np.float32]  # see Patch.texels


@dataclass(frozen=True)
class SeaFrame:
    seconds: float
    waves: Ocean | Gerstner  # at that time, until the scene's next frame
    vigour: float  # scales every wave: 0 just after the water is calmed, then back to 1
    air: Air
    pose: Pose
    rings: list[Ring]
    splashes: Floats  # a row each: x, z, the stone's radius, and age from 0 to 1
    duck: tuple[float, float, float]  # x, z, and its heading in radians
    view: str  # one of VIEWS
    look: str  # "noon", "sunset" or "moonlight"
