"""The eye at sea. It rides the long waves like a boat, and stays above all the others."""

import math
from typing import NamedTuple

import numpy as np
from msgspec import structs

from ripples.actions import Steer
from ripples.frame import Point
from ripples.scenes.sea_plan import FURTHEST, HEIGHTS, STEEPEST_PITCH, Viewpoint
from ripples.sea.dispersion import Floats
from ripples.sea.surface import Offset, height_at

HALF_VIEW = 0.45  # the tangent of half the angle from the top of the picture to its foot
CLEARANCE = 0.7  # m
AFLOAT = 40.0  # m: an eye this high rides the waves half as much as one on the deck
SLOWEST = 9.0  # m/s


class Pose(NamedTuple):
    eye: Floats
    berth: Floats  # where the eye would be in a flat calm
    axes: Floats  # a row each: right, up and forward

    def ray(self, point: Point) -> Floats:
        """The direction of a point of the picture, in half heights right and down of its centre."""
        ray: Floats = np.array([HALF_VIEW * point[0], -HALF_VIEW * point[1], 1]) @ self.axes
        return ray / math.hypot(*ray)


def pose(view: Viewpoint, long_waves: Offset, all_waves: Offset) -> Pose:
    berth = np.array([view.x, view.height, view.z], float)
    eye = berth + long_waves(berth[::2]) / (1 + (view.height / AFLOAT) ** 4)
    eye[1] = max(eye[1], height_at(all_waves, eye[0], eye[2]) + CLEARANCE)
    heading, pitch = math.radians(view.heading), math.radians(view.pitch)
    ahead, sky = np.array([math.cos(heading), 0, math.sin(heading)]), np.array([0, 1, 0])
    right = [-ahead[2], 0, ahead[0]]
    up = math.cos(pitch) * sky - math.sin(pitch) * ahead
    forward = math.cos(pitch) * ahead + math.sin(pitch) * sky
    return Pose(eye, berth, np.array([right, up, forward]))


def flown(view: Viewpoint, steer: Steer) -> Viewpoint:
    """Move level with the sea, or straight up and down, and faster the higher up."""
    speed, heading = SLOWEST + view.height, math.radians(view.heading)
    way = complex(steer.forward, steer.right) * complex(math.cos(heading), math.sin(heading))
    return structs.replace(
        view,
        x=_clamp(view.x + speed * way.real, -FURTHEST, FURTHEST),
        z=_clamp(view.z + speed * way.imag, -FURTHEST, FURTHEST),
        height=_clamp(view.height + (2 + view.height) * steer.up, *HEIGHTS),
    )


def turned(view: Viewpoint, start: Point, end: Point) -> Viewpoint:
    """Turn so that the picture follows a drag."""
    across, down = (math.degrees(HALF_VIEW * (b - a)) for a, b in zip(start, end, strict=True))
    pitch = _clamp(view.pitch + down, -STEEPEST_PITCH, STEEPEST_PITCH)
    return structs.replace(view, heading=math.remainder(view.heading - across, 360), pitch=pitch)


def _clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
