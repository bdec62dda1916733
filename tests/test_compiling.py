"""Numba's cache saves time, and nothing depends on it."""

import errno
import runpy

import pytest
from numba.core import caching

SOURCE = """from ripples.compiling import kernel

@kernel()
def double(number):
    return 2 * number
"""


@pytest.fixture
def loads_from_cache(tmp_path, monkeypatch):
    """Runs a kernel as a new process would, and says whether it was spared compiling."""
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path / "cache"))
    (path := tmp_path / "doubling.py").write_text(SOURCE)

    def run():
        double = runpy.run_path(str(path), run_name="runpy")["double"]
        assert double(21) == 42
        return bool(double.stats.cache_hits)

    return run


def failing(number):
    def fail(*_):
        raise OSError(number, "the disk says no")

    return fail


@pytest.mark.parametrize("ending", ["nbi", "nbc"])
@pytest.mark.parametrize("share", [0, 0.5])
def test_a_damaged_cache_is_rebuilt(loads_from_cache, tmp_path, ending, share):
    assert not loads_from_cache()
    (file,) = tmp_path.rglob(f"*.{ending}")
    file.write_bytes(file.read_bytes()[: int(share * file.stat().st_size)])
    assert [loads_from_cache(), loads_from_cache()] == [False, True]


@pytest.mark.parametrize(
    ("step", "number"),
    [
        ((caching._CacheLocator, "ensure_cache_path"), errno.EROFS),
        ((caching.IndexDataCacheFile, "_open_for_write"), errno.ENOSPC),
    ],
    ids=["read-only", "full"],
)
def test_a_cache_that_cannot_be_written_is_done_without(
    loads_from_cache, monkeypatch, step, number
):
    monkeypatch.setattr(*step, failing(number))
    assert [loads_from_cache(), loads_from_cache()] == [False, False]
