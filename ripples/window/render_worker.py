"""Drawing that would hold the window up runs in a process of its own, which ends with the job.

A thread would not do, as OpenGL holds the GIL. What that process compiles goes into Numba's and the
driver's caches on disk, from which the window then loads it in a moment.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import moderngl

from ripples.errors import UserError, explanation
from ripples.frame import Size
from ripples.render.renderers import Renderers
from ripples.scenes.plan import Plan
from ripples.scenes.scene import build

if TYPE_CHECKING:
    from PIL.Image import Image

OpenContext = Callable[[], moderngl.Context]

THUMBNAIL = (384, 216)
STEPS, MOST_CELL_STEPS = 360, 60_000_000  # before a thumbnail is taken; a large grid takes fewer


def in_worker(open_context: OpenContext, job: Callable[..., Any], *given: Any) -> Callable[[], Any]:
    """Make a task that has the worker call `job(gl, *given)`, with those as they are now."""
    return partial(deliver, pickle.dumps((open_context, job, given)))


def deliver(order: bytes) -> Any:
    command, paths = [sys.executable, "-P", "-m", __name__], os.pathsep.join(sys.path)
    done = subprocess.run(
        command, input=order, capture_output=True, env=os.environ | {"PYTHONPATH": paths},
        start_new_session=True,  # Ctrl+C is for the window
    )  # fmt: skip
    if done.returncode:
        raise UserError("the process that draws pictures has stopped. Try again")
    if isinstance(answer := pickle.loads(done.stdout), UserError):
        raise answer
    return answer


def thumbnails(gl: moderngl.Context, plans: Sequence[Plan]) -> "list[Image]":
    """Draw each scene as it is after a few seconds."""
    renderers, pictures = Renderers(gl), []
    for plan in plans:
        scene, (columns, rows) = build(plan), plan.water.grid
        steps = min(STEPS, MOST_CELL_STEPS // (columns * rows))
        scene.tick(steps=steps // 6 if plan.is_level and not plan.source else steps)
        pictures.append(renderers.photograph(scene.frame(), THUMBNAIL))
    return pictures


def rehearse(gl: moderngl.Context, plan: Plan) -> None:
    """Draw a scene as a window would, so that all that it needs is compiled."""
    Renderers(gl, quality="auto").photograph(build(plan).frame(), THUMBNAIL)


def photograph(
    gl: moderngl.Context, frame: object, pixels: Size, photo: "Image | None", strength: float
) -> "Image":
    renderers = Renderers(gl, photo)
    renderers.photo_strength = strength
    return renderers.photograph(frame, pixels)


def share(_: moderngl.Context, game: Plan) -> str:
    from ripples.export.share import share

    if sys.platform != "win32":
        os.nice(10)  # play comes first
    return f"Saved {share(game)}"


if __name__ == "__main__":
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not mix with the answer
    open_context, job, given = pickle.load(sys.stdin.buffer)
    try:
        answer = job(open_context(), *given)
    except (UserError, MemoryError) as error:
        answer = UserError(explanation(error))
    with suppress(OSError), answers:  # the window may have gone
        pickle.dump(answer, answers)
