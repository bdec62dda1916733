"""What the real window costs at rest, and its memory over time."""

import os
import time

from tests.desktop import toy


def measure():
    with toy(os.environ["DISPLAY"], "--rain", "0") as still:
        still.move(0, 0)
        time.sleep(30)  # the controls fade, and the breeze dies away
        before = still.cpu_seconds()
        time.sleep(10)
        yield "Still water", f"{(still.cpu_seconds() - before) * 10:.1f}% of a core", "", ""

    for size in ("960x540", "1920x1080"):
        with toy(os.environ["DISPLAY"], "--rain", "200", "--size", size) as pouring:
            time.sleep(5)
            early = pouring.megabytes()
            time.sleep(25)
            memory = f"{early:.0f} MB, {pouring.megabytes():.0f} MB"
            yield f"Memory in a downpour at {size}, after 5 s and 30 s", memory, "", ""
