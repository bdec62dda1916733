"""What each noise sounds like: a function from its size to mono samples, never twice alike."""

from collections.abc import Callable

from numpy.random import Generator

from ripples.events import Happened
from ripples.sound.instruments import Samples, bubble, chime, hiss, layered, reed

MINNAERT = 3.26  # a bubble of radius r metres rings at this over r, in Hz
BUBBLE = 0.0011  # metres of bubble that a stone traps, for each cell of its radius
PENTATONIC = (0, 2, 4, 7, 9)  # semitones above C; any of them sound well together


def note(step: int) -> float:
    """The pitch that many steps up the scale from the C above middle C."""
    octave, degree = divmod(step, len(PENTATONIC))
    return 523.25 * 2 ** (octave + PENTATONIC[degree] / 12)


def about(value: float, spread: float, random: Generator) -> float:
    return value * random.uniform(1 - spread, 1 + spread)


def plop(radius: float, random: Generator) -> Samples:
    """The slap of the stone, the bubble that closes behind it, and spray falling back."""
    pitch = about(MINNAERT / (BUBBLE * radius), 0.07, random)
    life = about(0.014 + 0.003 * radius, 0.15, random)
    spray = [
        (random.uniform(0.08, 0.2), 0.1 * bubble(about(4 * pitch, 0.3, random), 0.007, 0.1))
        for _ in range(round(radius / 4))
    ]
    return (0.12 + 0.01 * radius) * layered(
        (0, 0.3 * hiss(1200 + pitch, 0.008, random)),
        (about(0.012, 0.3, random), bubble(pitch, life, about(0.22, 0.3, random))),
        *spray,
    )


def patter(size: float, random: Generator) -> Samples:
    """Most drops only tick; a few trap a bubble that rings on."""
    pitch = about(3800 - 1800 * size, 0.45, random)
    life = 0.0006 + 0.005 * random.random() ** 4
    return about(0.015 + 0.025 * size, 0.4, random) * bubble(pitch, life, 0.06)


def quack(force: float, random: Generator) -> Samples:
    """Half duck and half squeaker. A hard bump gets a second, smaller complaint."""

    def squeeze(pitch: float, seconds: float) -> Samples:
        beak = about(1900, 0.1, random)
        return reed((0.85 * pitch, 1.1 * pitch, pitch, 0.8 * pitch), (900, beak, 1300), seconds)

    pitch, seconds = about(480 + 140 * force, 0.1, random), about(0.11 + 0.06 * force, 0.1, random)
    parts = [(0.0, squeeze(pitch, seconds))]
    if force > 0.7:
        parts.append((seconds + 0.03, 0.6 * squeeze(0.9 * pitch, 0.7 * seconds)))
    return (0.06 + 0.1 * force) * layered(*parts)


def cheer(place: float, random: Generator) -> Samples:
    """Two rising notes, a step higher for each duck of the combo."""
    step, gap = round(place) - 1, about(0.08, 0.1, random)
    return 0.13 * layered((0, 0.7 * chime(note(step), 0.06)), (gap, chime(note(step + 3), 0.11)))


def gulp(_: float, random: Generator) -> Samples:
    """Three glugs, each deeper than the last."""
    glugs = [bubble(about(pitch, 0.06, random), 0.035, 0.35) for pitch in (330, 240, 160)]
    return 0.2 * layered(*((0.1 * i, glug) for i, glug in enumerate(glugs)))


def thud(_: float, random: Generator) -> Samples:
    """A knock whose pitch sags, with enough rattle for small speakers to carry it."""
    knock = bubble(about(160, 0.1, random), 0.025, -0.08)
    return 0.2 * layered((0, knock), (0, 0.5 * hiss(500, 0.012, random)))


def win(stars: float, random: Generator) -> Samples:
    """A run up the chord of C, longer and higher with each star, whose last note rings on."""
    *run, top = (0, 2, 3, 5, 7, 8, 10)[: 1 + 2 * round(stars)]
    beat = about(0.095, 0.05, random)
    notes = [(beat * i, chime(note(step), 0.08)) for i, step in enumerate(run)]
    chord = [(beat * len(run), 0.4 * chime(note(step), 0.2)) for step in (-5, -2)]
    return 0.11 * layered(*notes, *chord, (beat * len(run), chime(note(top), 0.2)))


def lose(_: float, random: Generator) -> Samples:
    """A duck's idea of the sad trombone."""
    pitch, wah = about(330, 0.03, random), (500, 1100, 600)
    return 0.12 * layered(
        (0, reed([pitch], wah, 0.24)),
        (0.26, reed([0.94 * pitch], wah, 0.24)),
        (0.52, reed([0.89 * pitch, 0.88 * pitch, 0.76 * pitch], wah, 0.6)),
    )


# Each noise's voice, and the least and the most size that it tells apart.
VOICES: dict[Happened, tuple[Callable[[float, Generator], Samples], float, float]] = {
    Happened.STONE_LANDED: (plop, 2, 16),
    Happened.RAINDROP_LANDED: (patter, 0, 1),
    Happened.DUCK_BUMPED: (quack, 0, 1),
    Happened.DUCK_HOME: (cheer, 1, 10),
    Happened.DUCK_SANK: (gulp, 1, 1),
    Happened.STONE_MISSED: (thud, 1, 1),
    Happened.GAME_WON: (win, 1, 3),
    Happened.GAME_LOST: (lose, 1, 1),
}


def voice(noise: Happened, size: float, random: Generator) -> Samples:
    sing, least, most = VOICES[noise]
    return sing(min(max(float(size), least), most), random)
