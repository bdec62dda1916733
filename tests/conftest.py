"""Fixtures for OpenGL and Xvfb, and the one way to skip a test for lack of something."""

import os
import shutil
import sys
from contextlib import ExitStack, closing
from importlib import import_module

import pytest
from hypothesis import settings

from ripples.errors import UserError
from ripples.export.clips import mp4_works
from ripples.render.offscreen import open_context
from ripples.render.renderers import Renderers
from tests.desktop import x_server
from tests.driver import open_app

settings.register_profile("quick", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--repaint", action="store_true", help="rewrite the reference pictures")


def lacking(reason):
    """Skip for lack of something that could be installed. CI installs it all, so there this fails.

    A test that cannot apply to a system says so with `pytest.mark.skipif`.
    """
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def gl():
    try:
        return open_context()
    except UserError as error:
        lacking(str(error))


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
            skip = lacking if sys.platform == "linux" else pytest.skip
            skip(f"needs {' and '.join(missing)}")

    return check


@pytest.fixture(scope="session")
def av():
    if not mp4_works():
        lacking("needs the av package, from the mp4 extra")
    return import_module("av")


@pytest.fixture
def display(gl, needs):
    needs("Xvfb", "xdotool")
    with x_server() as name:
        yield name
