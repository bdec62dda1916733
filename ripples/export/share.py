"""Turns a finished game into a clip that is small enough for a chat."""

from pathlib import Path
from typing import TYPE_CHECKING

from ripples.events import Happened
from ripples.export.caption import captioned
from ripples.export.clips import mp4_works
from ripples.export.job import Job
from ripples.export.playback import Playback
from ripples.export.run import write
from ripples.scenes.plan import Plan
from ripples.store.files import write_new
from ripples.store.folders import picture_path

if TYPE_CHECKING:
    from PIL.Image import Image

MEGABYTES = 9.9
MOVIE, GIF = Job(".mp4", (960, 540), fps=30), Job(".gif", (560, 315), fps=20)
LONGEST = {".mp4": 45, ".gif": 20}  # seconds; a longer game's clip is of its end


def share(game: Plan) -> Path:
    """Replay a recorded game into the Pictures folder, and return the clip's path."""
    job, rehearsal = MOVIE if mp4_works() else GIF, Playback(game, solution=True)
    rehearsal.run_to_the_end()
    thinking = game.solution[0].time - 1 if game.solution else 0
    skip = max(thinking, float(rehearsal.seconds) - LONGEST[job.kind], 0)
    playback = Playback(game, solution=True)

    def caption(picture: "Image") -> "Image":
        ending, hud = playback.ending, playback.scene.hud()
        stars = int(ending.size) if ending and ending.what is Happened.GAME_WON else 0
        has_stars = game.is_level and not game.game.endless
        return captioned(picture, game.title or "Ripples", hud, stars if has_stars else None)

    job = job._replace(skip=skip, max_mb=MEGABYTES, caption=caption)
    return write_new(picture_path(job.kind), lambda file: write(file, playback, job))
