"""Turns uneven frame times into fixed steps."""

STEPS_PER_SECOND = 120
SECOND = 1_000_000_000  # nanoseconds
LONGEST_FRAME = SECOND // 4  # time beyond this is dropped, so a stall is not followed by a burst


class Clock:
    """An accumulator in whole numbers, so that no way of slicing time gains or loses a step."""

    def __init__(self) -> None:
        self.speed = 1.0  # under 1 for slow motion
        self._owed = 0  # billionths of a step

    def advance(self, nanoseconds: int) -> int:
        """Let time pass, and return the number of steps that are now due."""
        self._owed += min(max(nanoseconds, 0), LONGEST_FRAME) * round(STEPS_PER_SECOND * self.speed)
        steps, self._owed = divmod(self._owed, SECOND)
        return steps

    @property
    def blend(self) -> float:
        """The fraction of a step left over. Drawing this far between steps removes judder."""
        return self._owed / SECOND
