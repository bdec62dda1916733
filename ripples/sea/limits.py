"""What the weather may be: for `Ocean`, for scene files and for sliders."""

import math

LIMITS = {
    "wind": (0, 20),  # in any more, the waves would outgrow the largest cascade
    "fetch_km": (1, 1000),
    "swell": (0, 1),
    "choppiness": (0, 1.5),
    "whitecaps": (0, 1),
    "direction": (-360, 360),
    "swell_direction": (-360, 360),
    "depth": (1, math.inf),
}
