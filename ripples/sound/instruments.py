"""The instruments that every sound is made of. A note starts and ends at zero, and peaks near 1."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 48_000  # samples a second
HIGHEST = 10_000  # Hz, of steady noise
LIVES = 6  # time constants after which a fading sound is over


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def struck(t: Samples, life: float) -> Samples:
    """The loudness of something hit: a quick swell, then a fall by e in every `life` seconds."""
    swell = np.minimum(t / min(life / 4, 0.003), 1)
    loudness: Samples = swell * (np.exp(-t / life) - np.exp(-t[-1] / life))
    return loudness


def bubble(pitch: float, life: float, rise: float) -> Samples:
    """A sine whose pitch climbs by the fraction `rise` in every `life`, as a bubble's does."""
    t = times(LIVES * life)
    tone: Samples = np.sin(2 * np.pi * pitch * t * (1 + t * (rise / life / 2)))
    return struck(t, life) * tone


def hiss(pitch: float, life: float, random: np.random.Generator) -> Samples:
    """A puff of noise within an octave or so of `pitch`."""
    t = times(LIVES * life)
    ratio = np.fft.rfftfreq(len(t), 1 / RATE) / pitch
    spectrum = ratio**2 * np.exp(-(ratio**2) + 2j * np.pi * random.random(len(ratio)))
    noise = np.fft.irfft(spectrum, len(t)).astype(np.float32)
    return struck(t, life) * noise / float(np.abs(noise).max())


def noise(pitch: float, octaves: float, seconds: float, random: np.random.Generator) -> Samples:
    """Steady noise of deviation 1, whose power spreads by about that many octaves round `pitch`."""
    count = round(seconds * RATE)
    hertz = np.arange(1, HIGHEST * seconds, dtype=np.float32) / np.float32(seconds)
    spread = np.minimum((np.log2(hertz / pitch) / octaves) ** 2, 60)  # more would be subnormal
    spectrum = random.standard_normal(2 * len(hertz), np.float32).view(np.complex64)
    spectrum *= np.exp(-spread / 2) / np.sqrt(hertz)
    samples = np.fft.irfft(np.pad(spectrum, (1, 0)), count)
    return np.asarray(samples / samples.std(), np.float32)


def breath(pitch: float, seconds: float, random: np.random.Generator) -> Samples:
    """Noise round `pitch` that swells quickly and dies away slowly."""
    along = times(seconds)
    along /= along[-1]
    sound: Samples = along * (1 - along) ** 2 * noise(pitch, 0.5, seconds, random)
    return sound / float(np.abs(sound).max())


def chime(pitch: float, life: float) -> Samples:
    """A toy xylophone's bar, whose overtones die sooner than its note."""
    return layered(
        (0, 0.8 * bubble(pitch, life, 0)),
        (0, 0.2 * bubble(2 * pitch, life / 2, 0)),
        (0, 0.1 * bubble(4 * pitch, life / 5, 0)),
    )


def reed(pitches: Sequence[float], mouth: Sequence[float], seconds: float) -> Samples:
    """A buzz that glides through `pitches`, in a beak whose resonance glides through `mouth`."""
    along = times(seconds)
    along /= along[-1]
    pitch, resonance = (
        np.interp(along, np.linspace(0, 1, len(stops)), stops).astype(np.float32)
        for stops in (pitches, mouth)
    )
    phase = 2 * np.pi / RATE * np.cumsum(pitch)
    buzz = np.zeros_like(along)
    for n in range(1, 11):
        off_resonance = 3 * (n * pitch / resonance - 1)
        buzz += np.sin(n * phase) * (0.3 / n + 1 / (1 + off_resonance**2))
    loudness: Samples = np.minimum(12 * along, 1) * (1 - along**3) ** 2
    return loudness * buzz / float(np.abs(buzz).max())


def layered(*parts: tuple[float, Samples]) -> Samples:
    """The sum of sounds, each starting after its own delay in seconds."""
    placed = [(round(delay * RATE), sound) for delay, sound in parts]
    length = max(start + len(sound) for start, sound in placed)
    total = np.zeros((length, *placed[0][1].shape[1:]), np.float32)
    for start, sound in placed:
        total[start : start + len(sound)] += sound
    return total
