"""Wind, surf and thunder. The sea asks for wind and surf once a second, and the clips overlap."""

import numpy as np
from numpy.random import Generator

from ripples.sound.instruments import Samples, bubble, layered, noise, times

SECONDS = 3.0  # of a clip
GALE = 20.0  # m/s
STROUHAL, ROPE = 0.2, 0.007  # a rope d metres thick sings at 0.2·U/d Hz in a wind of U m/s


def wind(speed: float, random: Generator) -> Samples:
    """A rush that grows louder and brighter with the wind, and a whistle in the strong gusts."""
    gust = speed * random.uniform(0.85, 1.15)
    force = gust / GALE
    rush = noise(140 + 16 * gust, 1.3, SECONDS, random)
    whistle = noise(STROUHAL * max(gust, 1) / ROPE, 0.04, SECONDS, random)
    blast: Samples = 0.014 * force**1.3 * _cross_fade() * (rush + 0.45 * force**2 * whistle)
    return blast


def surf(force: float, random: Generator) -> Samples:
    """A steady wash, and one wave that rumbles as it breaks and then fizzes. Most are small."""
    t, size = times(SECONDS), 0.2 + 0.8 * random.random() ** 3
    breaks = random.uniform(0.4, 0.9)  # seconds in
    rumble = size * _swell(t, breaks) * noise(600 - 250 * force, 1.0, SECONDS, random)
    fizz = (0.12 + 0.6 * size * _swell(t, breaks + 0.6)) * noise(2000, 0.9, SECONDS, random)
    laps = [
        (random.uniform(0.3, 2.5), 0.008 * bubble(random.uniform(350, 900), 0.02, 0.15))
        for _ in range(random.poisson(1.5))
    ]
    wave = 0.028 * force**0.6 * _cross_fade() * (rumble + fizz)
    return layered((0, wave), *((delay, min(20 * force, 1) * lap) for delay, lap in laps))


def thunder(_: float, random: Generator) -> Samples:
    """A few distant rolls, each later, deeper and fainter. Distance has taken away the crack."""
    t, rolls = times(SECONDS), []
    for n in range(5):
        loudness = _swell(t, random.uniform(0.15, 0.35) + 0.08 * n) / (1 + n / 2)
        roll = (1 - t / t[-1]) * loudness * noise(230 - 30 * n, 0.8, SECONDS, random)
        rolls.append((0.4 * n * random.uniform(0.8, 1.2), roll))
    rumble = layered(*rolls)
    return 0.12 / float(np.abs(rumble).max()) * rumble


def _swell(t: Samples, peak: float) -> Samples:
    """A loudness that rises from 0 to 1 in `peak` seconds, and falls away more slowly."""
    loudness: Samples = (t / peak * np.exp(1 - t / peak)) ** 3
    return loudness


def _cross_fade() -> Samples:
    """Half a sine. Noises that are shaped by it and start a second apart have a constant power."""
    t = times(SECONDS)
    fade: Samples = np.sin(np.pi * t / t[-1])
    return fade
