"""Turns events into stereo clips that can all play at once without clipping.

A clip is handed to the device whole, so a slow frame can delay a sound but never tear one. The
price is that the sum is never seen here. Each new clip is instead turned down to fit beside those
still playing, even if all their peaks were to coincide.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ripples.events import Event, Happened
from ripples.sound.instruments import RATE, Samples, layered, times
from ripples.sound.voices import VOICES, voice

BLOCK = 512  # samples that the device takes at a time
SLACK = 3  # blocks by which the device may be ahead of the clock, or behind it
WIDTH = 0.8  # of the stereo field, so that nothing is in one ear alone
SHARE = 0.65  # of the room that is left, the most that one clip takes
FADE = np.cos(times(0.03) / 0.03 * np.pi / 2)[:, None] ** 2


class Bus(NamedTuple):
    """Kinds of event that share a part of full scale, so that a downpour cannot drown a win."""

    kinds: tuple[Happened, ...]
    ceiling: float
    voices: int  # the most that start in one clip
    scatter: float  # seconds over which their starts are spread, which hides the frame rate


ALL_AROUND = (Happened.WIND_BLEW, Happened.SURF_BROKE)  # each clip comes from a random side
WEATHER = (Happened.RAINDROP_LANDED, Happened.SQUALL_COMING, *ALL_AROUND)
TUNES = (
    Happened.DUCK_HOME,
    Happened.BELL_RANG,
    Happened.COUNTED_DOWN,
    Happened.GOAL_SCORED,
    Happened.GAME_WON,
    Happened.GAME_LOST,
)
EFFECTS = tuple(what for what in VOICES if what not in WEATHER + TUNES)
BUSES = (
    Bus(WEATHER, 0.25, voices=100, scatter=0.1),
    Bus(EFFECTS, 0.45, voices=4, scatter=0.01),
    Bus(TUNES, 0.28, voices=4, scatter=0.01),
)


class Clip(NamedTuple):
    bus: Bus
    start: int  # in blocks, by the clock
    samples: Samples  # (length, 2)
    peaks: Samples  # the most that it can reach in each block from its start


def panned(mono: Samples, pan: float) -> Samples:
    """Left and right, with the same power wherever it is placed."""
    angle = math.pi / 4 * (1 + WIDTH * min(max(pan, -1), 1))
    return np.array([math.cos(angle) * mono, math.sin(angle) * mono]).T


def block_peaks(samples: Samples) -> Samples:
    """The peak within SLACK blocks of each block."""
    peaks = np.maximum.reduceat(np.abs(samples).ravel(), np.arange(0, samples.size, 2 * BLOCK))
    nearby = sliding_window_view(np.pad(peaks, (SLACK, 2 * SLACK)), 2 * SLACK + 1)
    return np.asarray(nearby.max(axis=1))


def block_at(seconds: float) -> int:
    return int(seconds * RATE / BLOCK)


class Mixer:
    def __init__(self, clock: Callable[[], float], seed: int | None = None) -> None:
        self._clock = clock  # in seconds
        self._random = np.random.default_rng(seed)
        self._playing: list[Clip] = []

    def mix(self, events: Sequence[Event]) -> list[Samples]:
        """The clips for these events, to be started at once."""
        performed = {
            bus: self._perform(bus, heard)
            for bus in BUSES
            if (heard := [event for event in events if event.what in bus.kinds])
        }
        now = block_at(self._clock())  # read last, as performing takes time
        self._playing = [clip for clip in self._playing if now < clip.start + len(clip.peaks)]
        clips = [self._fit(bus, now, samples) for bus, samples in performed.items()]
        self._playing += clips
        return [clip.samples for clip in clips]

    def hush(self) -> float:
        """Fade every clip in place, from just ahead of the device. Returns how long that takes."""
        for clip in self._playing:
            rest = clip.samples[(block_at(self._clock()) - clip.start + SLACK) * BLOCK :]
            rest[: len(FADE)] *= FADE[: len(rest)]
            rest[len(FADE) :] = 0
        return (3 * SLACK * BLOCK + len(FADE)) / RATE

    def _perform(self, bus: Bus, events: list[Event]) -> Samples:
        """The events' sounds together. If there are too many, the rarest and largest are kept."""
        random, kinds = self._random, [event.what for event in events]
        if len(events) > bus.voices:
            events = sorted(events, key=lambda event: (kinds.count(event.what), -event.size))[
                : bus.voices
            ]
        delays = random.triangular(0, bus.scatter / 2, bus.scatter, len(events))
        return layered(*zip(delays, map(self._sound, events), strict=True))

    def _sound(self, event: Event) -> Samples:
        pan = self._random.uniform(-0.6, 0.6) if event.what in ALL_AROUND else event.pan
        return panned(voice(event.what, event.size, self._random), pan)

    def _fit(self, bus: Bus, now: int, samples: Samples) -> Clip:
        peaks = block_peaks(samples)
        room = np.full_like(peaks, bus.ceiling)
        for clip in self._playing:
            if clip.bus is bus:
                taken = clip.peaks[now - clip.start :][: len(room)]
                room[: len(taken)] -= taken
        gain = min(1, float(np.min(SHARE * room / (peaks + 1e-9))))
        return Clip(bus, now, gain * samples, gain * peaks)
