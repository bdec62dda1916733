"""The mathematics and dice that every machine shares, against the system's and NumPy's own."""

import math

import numpy as np
import pytest
from pytest import approx

from ripples.water import exact


def test_the_functions_agree_with_the_systems():
    angles = np.random.default_rng(0).uniform(-1, 1, 2000) * np.geomspace(1e-6, 1e6, 2000)
    assert exact.sin(angles) == approx(np.sin(angles), abs=1e-15)
    assert exact.cos(angles[:1000]) == approx(np.cos(angles[:1000]), abs=1e-15)
    for x in np.linspace(-1, 1, 201).tolist():
        assert exact.asin(x) == approx(math.asin(x), abs=1e-14)
        assert exact.exp(20 * x) == approx(math.exp(20 * x), rel=1e-14)
    assert exact.dist((1, 2), (4, 6)) == 5


@pytest.mark.parametrize("seed", [0, 7, 2**70])
def test_the_dice_roll_as_numpys_did_when_the_first_games_were_recorded(seed):
    dice, theirs = exact.Dice(seed), np.random.default_rng(seed)
    for turn in range(1000):
        mean, count = turn % 100 / 11, (1, 3, 7, 3_000_000_000)[turn % 4]
        assert dice.poisson(mean) == theirs.poisson(mean)
        assert dice.uniform(1, 238) == approx(theirs.uniform(1, 238), rel=1e-15)
        assert dice.below(count) == theirs.integers(count)
