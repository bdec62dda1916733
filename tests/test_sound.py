"""Sound, judged by spectrum and level: each voice, the mix, and what leaves SDL."""

import subprocess
import sys
from itertools import count

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from ripples.events import Event, Happened
from ripples.sound.instruments import RATE, layered
from ripples.sound.mixer import ALL_AROUND, BLOCK, BUSES, SLACK, Mixer, block_at
from ripples.sound.voices import VOICES, voice
from tests.desktop import environment


def alone(noise, size=1.0, seed=0):
    return voice(noise, size, np.random.default_rng(seed))


def part(samples, start, end):
    return samples[round(start * RATE) : round(end * RATE)]


def pitch(mono, below=RATE):
    """The strongest frequency, in Hz."""
    return np.abs(np.fft.rfft(mono, 2 * RATE))[: 2 * below].argmax() / 2


def decibels(samples):
    return 10 * np.log10(np.mean(samples**2))


def click(mono):
    """The most that any millisecond holds above 15 kHz, where a jump of 0.01 gives about 0.01."""
    windows = sliding_window_view(np.pad(mono, 48), 48)[::8] * np.hanning(48)
    return 2 * np.abs(np.fft.rfft(windows))[:, 15:].max()


def performed(frames, fps, late=lambda: 0):
    """What a device would play, starting each clip at a block's edge and `late` blocks off."""
    mixer = Mixer((i / fps for i in count()).__next__, seed=1)
    clips = [
        ((block_at(i / fps) + late()) * BLOCK / RATE, clip)
        for i, cues in enumerate(frames)
        for clip in mixer.mix(cues)
    ]
    return layered(*clips)


def rain(rate, fps, seconds):
    random = np.random.default_rng(2)
    counts = random.poisson(rate / fps, round(seconds * fps))
    return [
        [Event(Happened.RAINDROP_LANDED, random.uniform(-1, 1), 0.5) for _ in range(n)]
        for n in counts
    ]


@pytest.mark.parametrize("noise", [what for what in VOICES if what not in ALL_AROUND])
@pytest.mark.parametrize("size", [-1, 0.5, 3, 12, 1e9])
def test_every_noise_is_soft_and_smooth_and_never_twice_alike(noise, size):
    samples = alone(noise, size)
    assert samples.dtype == np.float32
    assert 0.005 < np.abs(samples).max() < 0.35
    assert np.abs(samples[[0, -1]]).max() < 1e-6
    assert abs(samples.mean()) < 0.002
    assert click(samples) < 0.002
    assert not np.array_equal(samples, alone(noise, size, seed=1))


def test_the_measure_of_clicks_hears_a_sound_cut_short():
    plop = alone(Happened.STONE_LANDED, 12)
    assert click(plop[: plop.argmax()]) > 0.1


@pytest.mark.parametrize("radius", [3, 5, 8, 12])
def test_a_plop_rings_like_a_bubble_of_its_size_and_rises(radius):
    plops = [alone(Happened.STONE_LANDED, radius, seed) for seed in range(8)]
    early = np.array([pitch(part(plop, 0.01, 0.03)) for plop in plops])
    late = np.array([pitch(part(plop, 0.05, 0.08)) for plop in plops])
    assert early.mean() == pytest.approx(3.26 / (0.0011 * radius), rel=0.12)
    assert early.std() > 0.02 * early.mean()
    assert (late > 1.05 * early).all()


def test_a_quack_is_rich_in_harmonics_and_louder_for_a_harder_bump():
    gentle = alone(Happened.DUCK_BUMPED, 0.1)
    power = np.abs(np.fft.rfft(gentle, RATE)) ** 2
    assert power[900:3000].sum() > 0.7 * power.sum()
    assert power[350:700].sum() > 0.01 * power.sum()
    assert decibels(alone(Happened.DUCK_BUMPED, 0.7)) > decibels(gentle) + 3


def test_cheers_rise_with_the_combo():
    pitches = [pitch(alone(Happened.DUCK_HOME, place)) for place in range(1, 11)]
    assert (np.diff(np.log2(pitches)) > 1 / 12).all()


def test_more_stars_make_a_longer_and_higher_win():
    wins = [alone(Happened.GAME_WON, stars) for stars in (1, 2, 3)]
    assert len(wins[0]) < len(wins[1]) < len(wins[2])
    assert [pitch(win) for win in wins] == pytest.approx([784, 1319, 2093], abs=2)  # G, E, C


def test_bad_news_sounds_low_or_falling():
    gulp, lose = alone(Happened.DUCK_SANK), alone(Happened.GAME_LOST)
    assert pitch(part(gulp, 0.2, 0.3)) < 0.7 * pitch(part(gulp, 0, 0.1)) < 350
    assert pitch(part(lose, 1, 1.1), below=400) < 0.9 * pitch(part(lose, 0, 0.2), below=400)
    assert pitch(alone(Happened.STONE_MISSED)) < 200


def test_a_bell_rings_on_at_its_note_and_a_countdown_ends_an_octave_up():
    bell = alone(Happened.BELL_RANG)
    assert pitch(bell) == pytest.approx(880, abs=5)
    assert decibels(part(bell, 0.5, 0.6)) > decibels(part(bell, 0, 0.1)) - 25
    three, one, go = (pitch(alone(Happened.COUNTED_DOWN, count)) for count in (3, 1, 0))
    assert three == one == pytest.approx(go / 2, abs=1)


def test_thunder_is_long_and_low_and_a_swans_hiss_is_high():
    thunder = alone(Happened.SQUALL_COMING)
    assert len(thunder) > 3 * RATE and pitch(thunder) < 300
    assert pitch(alone(Happened.SWAN_STIRRED)) > 1200


@pytest.mark.parametrize("what", [Happened.BELL_RANG, Happened.SWAN_STIRRED, Happened.BALL_BOUNCED])
def test_a_stronger_cause_is_louder(what):
    assert decibels(alone(what, 1)) > decibels(alone(what, 0.2)) + 4


def test_a_sound_is_placed_in_stereo_at_the_same_power():
    clips = [performed([[Event(Happened.STONE_LANDED, pan, 6)]], 60) for pan in (-1, 0, 1)]
    balance = [decibels(clip[:, 1]) - decibels(clip[:, 0]) for clip in clips]
    assert balance == pytest.approx([-16, 0, 16], abs=1)
    assert np.ptp([decibels(clip) for clip in clips]) < 0.01


def test_patter_follows_the_rain():
    levels = [decibels(part(performed(rain(n, 30, 2), 30), 0, 2)) for n in (10, 100, 1000)]
    assert np.diff(levels) == pytest.approx([10, 10], abs=3)
    assert -45 < levels[-1] < -30


@pytest.mark.parametrize("fps", [20, 25, 60])
def test_patter_does_not_throb_at_the_frame_rate(fps):
    power = (part(performed(rain(1000, fps, 3.2), fps), 0.2, 3.2) ** 2).sum(axis=1)
    swing = np.abs(np.fft.rfft(power))
    assert swing[3 * fps] < 0.08 * swing[0]  # 1 if every drop fell on its frame


def at_sea(wind, surf, seconds=20):
    """The steady part of what is heard, where the scene sends both events once a second."""
    events = [Event(Happened.WIND_BLEW, size=wind), Event(Happened.SURF_BROKE, size=surf)]
    return part(performed([events] * seconds, 1), 2, seconds)


def test_wind_grows_louder_and_higher_and_surf_louder_with_the_weather():
    def centroid(samples):
        power = np.abs(np.fft.rfft(samples[:, 0])) ** 2
        return np.average(np.arange(len(power)), weights=power)

    winds = [at_sea(speed, 0, 8) for speed in (3.5, 7, 12, 20)]
    surfs = [at_sea(0, force, 12) for force in (0.1, 0.4, 1)]
    assert (np.diff([decibels(wind) for wind in winds]) > 3).all()
    assert (np.diff([decibels(surf) for surf in surfs]) > 3).all()
    assert centroid(winds[-1]) > 1.5 * centroid(winds[0])


def test_a_flat_calm_is_silent():
    assert not at_sea(0, 0, 4).any()


def test_a_gale_is_a_smooth_background_that_does_not_throb_with_its_events():
    heard = at_sea(20, 1, 32)
    assert -42 < decibels(heard) < -30 and np.abs(heard).max() < 0.25
    assert all(click(alone(what, 20)) < 0.002 for what in ALL_AROUND)
    swing = np.abs(np.fft.rfft((heard**2).sum(axis=1)))
    assert swing[30] < 0.08 * swing[0]  # once a second


def test_an_event_with_no_voice_is_silent():
    assert Mixer(lambda: 0).mix([Event(Happened.REFUSED)]) == []
    assert {what for bus in BUSES for what in bus.kinds} == set(VOICES)


@pytest.mark.slow
def test_everything_at_once_never_clips_even_if_the_device_is_out_of_step():
    crowds = [
        [Event(noise, -1, 12)] * 30 + [Event(Happened.RAINDROP_LANDED, -1)] * 20 for noise in VOICES
    ]
    random = np.random.default_rng(3)
    heard = performed(crowds * 3, 50, late=lambda: random.integers(SLACK))
    assert 0.2 < np.abs(heard).max() < 1
    assert click(heard[:, 0]) < 0.004


def test_clips_fit_together_even_if_all_their_peaks_coincide():
    mixer, cues = Mixer(lambda: 0, seed=0), [Event(noise, 1, 12) for noise in VOICES]
    clips = [(0, np.abs(clip)) for _ in range(20) for clip in mixer.mix(cues)]
    assert 0.3 < layered(*clips).max() < 1


def test_a_win_is_heard_through_a_crowd():
    crowd = [Event(Happened.STONE_LANDED, 0, 12), Event(Happened.DUCK_HOME)] * 30
    tail = part(performed([[*crowd, Event(Happened.GAME_WON, 0, 3)]], 60), 0.9, 1.4)
    assert pitch(tail[:, 0]) == pytest.approx(2093, abs=2)


def test_hushing_fades_what_is_playing():
    mixer = Mixer(iter([5.0, 5.3]).__next__, seed=0)
    (clip,) = mixer.mix([Event(Happened.GAME_WON, 0, 3)])
    before = clip.copy()
    mixer.hush()
    assert np.array_equal(part(clip, 0, 0.32), part(before, 0, 0.32))
    assert not part(clip, 0.38, 2).any()
    assert click(clip[:, 0]) < 0.002


PRELUDE = """
import os, sys, threading, numpy as np
from pathlib import Path
from ripples.events import Event, Happened
from ripples.window import speakers as module
from tests.desktop import eventually

speakers, tape = module.Speakers(), Path(os.environ["SDL_DISKAUDIOFILE"])

def heard():
    return np.count_nonzero(np.fromfile(tape, np.float32)) / 96000 if tape.exists() else 0
"""


reads_the_tape = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows lets nobody read the file while SDL writes it"
)


@pytest.fixture
def record(tmp_path):
    """Runs a script with speakers that record to a file. Returns the recording and stderr."""
    tape = tmp_path / "tape"

    def run(script, driver="disk", **variables):
        env = environment(SDL_AUDIODRIVER=driver, SDL_DISKAUDIOFILE=tape, **variables)
        command = [sys.executable, "-c", PRELUDE + script]
        done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
        assert done.returncode == 0, done.stderr
        return np.fromfile(tape, np.float32).reshape(-1, 2) if tape.exists() else None, done.stderr

    return run


def test_nothing_is_loaded_or_opened_until_there_is_something_to_hear(record):
    assert record("""
speakers.play([])
speakers.muted = True
speakers.play([Event(Happened.STONE_LANDED)])
assert threading.active_count() == 1 and "ripples.sound" not in sys.modules
speakers.close()
""") == (None, "")


@reads_the_tape
def test_a_cue_reaches_the_device_and_muting_fades_it(record):
    tape, stderr = record("""
speakers.play([Event(Happened.GAME_WON, 1, 1)])
eventually(lambda: heard() > 0.25)
speakers.muted = True
speakers.play([Event(Happened.STONE_MISSED, -1)])
speakers.close()
""")
    assert stderr == ""
    assert np.abs(pitch(tape[:, 1]) - np.array([523, 659, 784])).min() < 5  # a note of its tune
    assert decibels(tape[:, 1]) - decibels(tape[:, 0]) == pytest.approx(16, abs=1)
    assert np.count_nonzero(tape[:, 1]) < 0.9 * len(alone(Happened.GAME_WON))
    assert click(tape[:, 1]) < 0.002


@reads_the_tape
def test_silence_lets_the_device_go_and_the_next_cue_takes_it_again(record):
    tape, _ = record("""
module.REST, closed, close = 0.5, [], module.Device.close
module.Device.close = lambda device: closed.append(close(device))
speakers.play([Event(Happened.STONE_MISSED)])
eventually(lambda: closed)
tape.unlink()
speakers.play([Event(Happened.STONE_LANDED, 0, 3)])
eventually(lambda: heard() > 0.05)
speakers.close()
""")
    assert pitch(tape[:, 0]) > 800


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_with_no_device_it_says_nothing_and_leaves_stderr_working(record, tmp_path):
    (tmp_path / "alsa.conf").touch()  # names no devices, which ALSA complains of
    script = """
tried, start = threading.Event(), module.Device.__init__
module.Device.__init__ = lambda *arguments: (tried.set(), start(*arguments))[1]
speakers.play([Event(Happened.STONE_LANDED)])
assert tried.wait(30)
speakers.play([Event(Happened.STONE_LANDED)])
speakers.close()
print("still here", file=sys.stderr)
"""
    heard = record(script, "alsa", ALSA_CONFIG_PATH=tmp_path / "alsa.conf")
    assert heard == (None, "still here\n")
