"""Numbers with limits. Each carries the words that tell a user what is allowed."""

from typing import Annotated

from msgspec import Meta


def between(low: float, high: float, kind: str = "a number") -> Meta:
    return Meta(ge=low, le=high, description=f"{kind} from {low:g} to {high:g}")


def letters(most: int) -> Meta:
    return Meta(max_length=most, description=f"text in quotes, of up to {most} letters")


Share = Annotated[float, between(0, 1)]
Degrees = Annotated[float, between(-360, 360, "degrees")]
