"""Stores the stars and scores of the built-in levels, and says on their cards how they count."""

from ripples.hud import Hud
from ripples.store.progress import Progress


class Awards:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._to_beat = 0  # the best score before this game

    def judge(self, level: str, notes: Hud) -> Hud:
        """A score is stored as it rises, so that leaving early loses none of it."""
        outcome, score = notes.outcome, notes.score
        if not notes.earned:
            outcome = outcome and outcome._replace(
                detail="A replay or a changed level earns nothing"
            )
        elif score is not None:
            if not score:
                self._to_beat = self._progress.best.get(level, 0)
            self._progress.score(level, score)
            if outcome and score > self._to_beat:
                outcome = outcome._replace(title="A new best!")
            elif outcome:
                outcome = outcome._replace(detail=f"{outcome.detail}. Best {self._to_beat}")
        elif outcome:
            self._progress.win(level, outcome.stars or 0)
        return notes._replace(outcome=outcome)
