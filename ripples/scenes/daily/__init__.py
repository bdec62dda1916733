"""The daily level, which is made from the date alone and is the same on every machine.

An idea draws a pool, the herder plays it in rehearsal, and hazards are put beside the way that the
ducks took. A draft that is too hard or too easy for its weekday is drawn again. Start at `making`.
"""

from ripples.scenes.daily.making import daily_plan

__all__ = ["daily_plan"]
