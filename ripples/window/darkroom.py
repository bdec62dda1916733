"""A second process, for the drawing that would hold the window up.

OpenGL keeps its thread, and with it the GIL, while a driver compiles a shader. What is compiled
here goes into Numba's and the driver's caches on disk, from which the window loads it in a moment.
A ProcessPoolExecutor would not do: it cannot be stopped in mid-job, and outlives a killed parent.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Awaitable, Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from types import coroutine
from typing import TYPE_CHECKING, Any, TypeVar

from ripples.errors import UserError, explanation
from ripples.window.chores import finished

if TYPE_CHECKING:
    import moderngl

T = TypeVar("T")


class Darkroom:
    """The process starts when it is first asked for something, and lasts until it is dismissed."""

    def __init__(self, open_context: "Callable[[], moderngl.Context]") -> None:
        self._open_context = open_context
        self._courier = ThreadPoolExecutor(1)
        self._process: subprocess.Popen[bytes] | None = None
        self._wanted = False

    def ask(self, job: Callable[..., T], *arguments: object) -> Awaitable[T]:
        """Have it call `job(gl, *arguments)`, with the arguments as they are now."""
        order = pickle.dumps((self._open_context, job, arguments), pickle.HIGHEST_PROTOCOL)
        self._wanted = True
        return answer_to(self._courier.submit(self._deliver, order))

    def dismiss(self) -> None:
        """Give its memory back, once it has done what it was asked."""
        if self._wanted:
            self._wanted = False
            self._courier.submit(self._end)

    def close(self) -> None:
        """End it now, whatever it is doing."""
        self._courier.shutdown(wait=False, cancel_futures=True)
        if process := self._process:
            process.kill()
        self._courier.shutdown()
        self._end()

    def _deliver(self, order: bytes) -> Any:
        try:
            process = self._process = self._process or subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                start_new_session=True,  # Ctrl+C is for the window
            )
            assert process.stdin and process.stdout
            process.stdin.write(order)
            process.stdin.flush()
            answer = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self._end()
            raise UserError("the process that draws pictures has stopped. Try again") from error
        if isinstance(answer, UserError):
            raise answer
        return answer

    def _end(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


@coroutine
def answer_to(order: Future[T]) -> Generator[Future[T], None, T]:
    """An order whose chore is called off leaves the queue."""
    try:
        return (yield from finished(order))
    finally:
        order.cancel()


def serve() -> None:
    """Answer orders until the window goes. Whatever a library prints goes to standard error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows has no sessions to keep it away
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError), answers:
        while True:
            open_context, job, arguments = pickle.load(sys.stdin.buffer)
            try:
                answer = job(gl := open_context(), *arguments)
                gl.gc()
            except (UserError, MemoryError) as error:
                answer = UserError(explanation(error))
            pickle.dump(answer, answers)
            answers.flush()


if __name__ == "__main__":
    serve()
