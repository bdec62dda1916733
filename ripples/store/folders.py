"""Where the window saves things."""

from datetime import datetime
from pathlib import Path

import platformdirs


def scenes_folder() -> Path:
    return platformdirs.user_documents_path() / "Ripples"


def data_folder() -> Path:
    return platformdirs.user_data_path("ripples", appauthor=False)


def newest_first(folder: Path, pattern: str) -> dict[Path, float]:
    """The files that match, with the time at which each was changed."""
    try:
        found = [(path.stat().st_mtime, path) for path in folder.glob(pattern) if path.is_file()]
    except OSError:
        return {}
    return {path: changed for changed, path in sorted(found, reverse=True)}


def picture_path(ending: str) -> Path:
    now = datetime.now()
    return platformdirs.user_pictures_path() / "Ripples" / f"ripples-{now:%Y-%m-%d-%H%M%S}{ending}"
