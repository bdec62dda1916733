"""Fixtures for OpenGL and Xvfb, which skip where those are missing. In CI a skip is a failure."""

import os
import shutil
from contextlib import ExitStack, closing

import pytest
from hypothesis import settings

from ripples.errors import UserError
from ripples.render.offscreen import open_context
from ripples.render.renderers import Renderers
from tests.desktop import x_server
from tests.puppet import open_app

settings.register_profile("quick", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--repaint", action="store_true", help="rewrite the reference pictures")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def gl():
    try:
        return open_context()
    except UserError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def renderers(gl):
    return Renderers(gl)


@pytest.fixture
def start(gl):
    """Opens apps, and closes them afterwards."""
    with ExitStack() as apps:
        yield lambda *args, **keys: apps.enter_context(closing(open_app(gl, *args, **keys)))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test reaches the user's own files or speakers."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for kind in ("pictures", "documents", "data"):
        place = folder / kind.capitalize()
        monkeypatch.setattr(f"platformdirs.user_{kind}_path", lambda *_, at=place, **__: at)
    return folder


@pytest.fixture(scope="session")
def needs():
    def check(*programs):
        if missing := [name for name in programs if not shutil.which(name)]:
            pytest.skip(f"needs {' and '.join(missing)}")

    return check


@pytest.fixture
def display(gl, needs):
    needs("Xvfb", "xdotool")
    with x_server() as name:
        yield name
