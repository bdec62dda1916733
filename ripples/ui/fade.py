"""Something that shows for a while and then melts away."""

FADE_IN, FADE_OUT = 0.12, 0.5  # seconds


class Fade:
    def __init__(self, shown_for: float = 0.0) -> None:
        self.remaining = shown_for  # seconds until it starts to fade
        self.opacity = 1.0 if shown_for else 0.0

    def show(self, seconds: float) -> None:
        self.remaining = max(self.remaining, seconds)

    def advance(self, seconds: float) -> None:
        change = seconds / FADE_IN if self.remaining else -seconds / FADE_OUT
        self.opacity = min(max(self.opacity + change, 0.0), 1.0)
        self.remaining = max(self.remaining - seconds, 0.0)

    @property
    def visible(self) -> bool:
        return bool(self.remaining or self.opacity)

    @property
    def changing(self) -> bool:
        return self.opacity != (1.0 if self.remaining else 0.0)
