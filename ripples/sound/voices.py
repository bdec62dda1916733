"""What each event sounds like: a function from its size to mono samples, never twice alike."""

from collections.abc import Callable

from numpy.random import Generator

from ripples.events import Happened
from ripples.sound.instruments import Samples, breath, bubble, chime, hiss, layered, reed
from ripples.sound.weather import GALE, surf, thunder, wind

MINNAERT = 3.26  # a bubble of radius r metres rings at this over r, in Hz
BUBBLE = 0.0011  # metres of bubble that a stone traps, for each cell of its radius
PENTATONIC = (0, 2, 4, 7, 9)  # semitones above C; any of them sound well together
# A bell's hum, strike note, minor third, fifth, octave and twelfth: pitch, loudness and seconds.
BELL = (
    (0.5, 0.3, 0.4),
    (1, 1, 0.3),
    (1.2, 0.45, 0.22),
    (1.5, 0.2, 0.15),
    (2, 0.5, 0.12),
    (3, 0.2, 0.06),
)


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
    """A rubber duck's squeaky quack. A hard bump gets a second, softer one."""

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
    """Three falling quacks, like a sad trombone."""
    pitch, wah = about(330, 0.03, random), (500, 1100, 600)
    return 0.12 * layered(
        (0, reed([pitch], wah, 0.24)),
        (0.26, reed([0.94 * pitch], wah, 0.24)),
        (0.52, reed([0.89 * pitch, 0.88 * pitch, 0.76 * pitch], wah, 0.6)),
    )


def hatch(_: float, random: Generator) -> Samples:
    """The crack of a shell, then two peeps."""
    peeps = [bubble(about(pitch, 0.05, random), 0.02, 0.07) for pitch in (2100, 2400)]
    return 0.06 * layered((0, hiss(2200, 0.006, random)), (0.07, peeps[0]), (0.19, peeps[1]))


def bell(force: float, random: Generator) -> Samples:
    """A small brass bell. Each partial is a pair of close tones, which beat as they fade."""
    partials = [
        (0, loudness * bubble(ratio * note(4) + detune, life, 0))
        for ratio, loudness, life in BELL
        for detune in (0, about(3, 0.4, random))
    ]
    return (0.015 + 0.025 * force) * layered(*partials)


def gate(_: float, random: Generator) -> Samples:
    """The clicks of a ratchet, and a knock as the gate stops."""
    clicks = [(0.045 * i, 0.6 * hiss(900 + 60 * i, 0.005, random)) for i in range(8)]
    return 0.14 * layered(*clicks, (0.4, bubble(about(210, 0.05, random), 0.03, -0.04)))


def swan_hiss(alarm: float, random: Generator) -> Samples:
    """A breath through the beak, which is longer and louder the nearer the swan is to waking."""
    return (0.03 + 0.07 * alarm) * breath(about(2400, 0.1, random), 0.25 + 0.35 * alarm, random)


def swan_honk(_: float, random: Generator) -> Samples:
    """Two angry honks, and a hiss."""
    pitch = about(290, 0.05, random)
    honks = [
        reed((0.8 * p, p, 1.05 * p, 0.9 * p), (700, 1200, 900), 0.2) for p in (pitch, 1.12 * pitch)
    ]
    return layered((0, 0.13 * honks[0]), (0.24, 0.14 * honks[1]), (0.45, swan_hiss(1, random)))


def bounce(force: float, random: Generator) -> Samples:
    """A beach ball: a soft thump, and the ring of the air inside it."""
    thump, ring = about(220, 0.06, random), about(690, 0.04, random)
    parts = (
        bubble(thump, 0.022, -0.05),
        0.35 * bubble(ring, 0.04, 0),
        0.3 * hiss(1100, 0.005, random),
    )
    return (0.03 + 0.12 * force) * layered(*((0, part) for part in parts))


def goal(_: float, random: Generator) -> Samples:
    """A quick fanfare over the roar of a small crowd."""
    notes = [(0.07 * i, chime(note(step), 0.07)) for i, step in enumerate((0, 3, 5))]
    chord = [(0.24, 0.55 * chime(note(step), 0.2)) for step in (5, 7, 8)]
    return 0.1 * layered(*notes, *chord, (0.05, 0.5 * breath(1100, 1.3, random)))


def beep(count: float, random: Generator) -> Samples:
    """A short note for each number of a countdown, and a long one an octave higher for 0."""
    step, life = (0, 0.05) if count >= 1 else (5, 0.15)
    return about(0.14, 0.03, random) * chime(note(step), life)


# Each event's voice, and the range that its size is held to. Any other event is silent.
VOICES: dict[Happened, tuple[Callable[[float, Generator], Samples], float, float]] = {
    Happened.STONE_LANDED: (plop, 2, 16),
    Happened.RAINDROP_LANDED: (patter, 0, 1),
    Happened.WIND_BLEW: (wind, 0, GALE),
    Happened.SURF_BROKE: (surf, 0, 1),
    Happened.DUCK_BUMPED: (quack, 0, 1),
    Happened.DUCK_HOME: (cheer, 1, 10),
    Happened.DUCK_SANK: (gulp, 1, 1),
    Happened.STONE_MISSED: (thud, 1, 1),
    Happened.DUCK_HATCHED: (hatch, 1, 1),
    Happened.BELL_RANG: (bell, 0, 1),
    Happened.GATE_MOVED: (gate, 1, 1),
    Happened.SWAN_STIRRED: (swan_hiss, 0, 1),
    Happened.SWAN_WOKE: (swan_honk, 1, 1),
    Happened.BALL_BOUNCED: (bounce, 0, 1),
    Happened.GOAL_SCORED: (goal, 1, 1),
    Happened.COUNTED_DOWN: (beep, 0, 3),
    Happened.SQUALL_COMING: (thunder, 1, 1),
    Happened.GAME_WON: (win, 1, 3),
    Happened.GAME_LOST: (lose, 1, 1),
}


def voice(what: Happened, size: float, random: Generator) -> Samples:
    sing, least, most = VOICES[what]
    return sing(min(max(float(size), least), most), random)
