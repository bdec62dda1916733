"""Stars, high scores and the mute switch, kept from one run to the next.

They are stored twice over, so that either file can stand in for the other. Scores only ever
improve, so whatever is found on disk is merged with what is in memory by taking the better.
"""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, ValidationError, convert, field, structs, to_builtins

from ripples.errors import UserError, quoted
from ripples.scenes.catalog import daily, name_of
from ripples.store.files import explained, replacing
from ripples.store.folders import data_folder

FORMAT = 2  # format 1 is the same without `fewest`
NAMES = ("progress-spare.json", "progress.json")  # where they differ on muting, the last is right
MOST_BYTES = 2**20
MOST_STARS, MOST_POINTS = 3, 2**53
PATIENCE = 2.0  # seconds to wait for another running copy to finish storing


class Header(Struct):
    format: Annotated[int, Meta(ge=1)]


class Record(Header):
    stars: dict[str, Annotated[int, Meta(ge=1, le=MOST_STARS)]] = field(default_factory=dict)
    best: dict[str, Annotated[int, Meta(ge=0, le=MOST_POINTS)]] = field(default_factory=dict)
    fewest: dict[str, Annotated[int, Meta(ge=0, le=MOST_POINTS)]] = field(default_factory=dict)
    muted: bool = False


def read(path: Path) -> Record | None:
    """What the file holds, or None if it is damaged."""
    if not path.is_file():  # a pipe would never finish opening
        return None
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    try:
        fields = json.loads(data) if len(data) <= MOST_BYTES else None  # takes a BOM, and UTF-16
        if convert(fields, Header).format > FORMAT:
            raise UserError(f"{quoted(path)} is from a newer Ripples. Upgrade to use it")
        return structs.replace(convert(fields, Record), format=FORMAT)
    except (ValueError, ValidationError, RecursionError):
        return None


def merged(
    ours: Mapping[str, int], theirs: Mapping[str, int], better: Callable[[int, int], int]
) -> dict[str, int]:
    return {**theirs, **{level: better(n, theirs.get(level, n)) for level, n in ours.items()}}


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One running copy at a time. SQLite's lock is portable, and dies with its process."""
    import sqlite3

    folder.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(folder / "progress.lock", timeout=PATIENCE)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
    except sqlite3.Error as error:
        raise OSError("progress.lock cannot be taken") from error


class Progress:
    """Never raises. What cannot be stored stays in memory, and is tried again with each change."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or data_folder()
        self._record = Record(FORMAT)
        self._mute_unsaved = False
        self._messages: list[str] = []
        self._told = 0
        self.refresh()

    @property
    def stars(self) -> Mapping[str, int]:
        return self._record.stars

    @property
    def best(self) -> Mapping[str, int]:
        return self._record.best

    @property
    def fewest(self) -> Mapping[str, int]:
        """The fewest stones with which each level has been won."""
        return self._record.fewest

    def streak(self, today: date) -> int:
        """The days in a row whose daily levels were won, up to today or else up to yesterday."""

        def won(days_ago: int) -> bool:
            return name_of(daily(today - timedelta(days_ago))) in self.stars

        first = 0 if won(0) else 1
        return next(days_ago for days_ago in count(first) if not won(days_ago)) - first

    @property
    def muted(self) -> bool:
        return self._record.muted

    def win(self, level: str, stars: int, stones: int | None = None) -> None:
        won = {level: min(stars, MOST_STARS)} if stars > 0 else {}
        self._merge(
            Record(FORMAT, won, fewest={level: stones} if won and stones is not None else {})
        )
        self.refresh()

    def score(self, level: str, points: int) -> None:
        self._merge(
            Record(FORMAT, best={level: min(int(points), MOST_POINTS)} if points > 0 else {})
        )
        self.refresh()

    def mute(self, muted: bool) -> None:
        self._record.muted, self._mute_unsaved = bool(muted), True
        self.refresh()

    def refresh(self) -> None:
        """Take in what the files hold, and store whatever they lack."""
        try:
            with explained(self._folder):
                found = self._take_in()
                if any(found.get(name, Record(FORMAT)) != self._record for name in NAMES):
                    self._store()
            self._mute_unsaved = False
        except UserError as error:
            self._say(f"New stars last only until you quit: {error}")

    def news(self) -> Iterator[str]:
        """Lines to show to the player, each only once."""
        while self._told < len(self._messages):
            self._told += 1
            yield self._messages[self._told - 1]

    def _merge(self, theirs: Record) -> None:
        """The tables are replaced and not changed, as another thread may be reading them."""
        ours = self._record
        ours.stars = merged(ours.stars, theirs.stars, max)
        ours.best = merged(ours.best, theirs.best, max)
        ours.fewest = merged(ours.fewest, theirs.fewest, min)

    def _take_in(self) -> dict[str, Record | None]:
        """Merge each file that there is into memory, and return what each held."""
        ours, found = self._record, {}
        for name in NAMES:
            if (self._folder / name).exists():
                found[name] = theirs = read(self._folder / name)
                if theirs:
                    self._merge(theirs)
                    ours.muted = ours.muted if self._mute_unsaved else theirs.muted
        return found

    def _store(self) -> None:
        with locked(self._folder):
            for name, record in self._take_in().items():  # afresh, now that nobody else can write
                if record is None:
                    aside = self._folder / f"damaged-{os.urandom(4).hex()}-{name}"
                    (self._folder / name).rename(aside)
                    self._say(f"A damaged progress file was set aside as {quoted(aside)}")
            text = json.dumps(to_builtins(self._record), indent=2, sort_keys=True) + "\n"
            if len(text) > MOST_BYTES:
                raise OSError("there is too much progress to read back")
            for name in NAMES:
                with replacing(self._folder / name) as file:
                    file.write(text.encode())

    def _say(self, message: str) -> None:
        if message not in self._messages:
            self._messages.append(message)
