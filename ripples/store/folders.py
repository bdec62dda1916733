"""Where the window saves things."""

from datetime import datetime
from pathlib import Path

import platformdirs


def scenes_folder() -> Path:
    return platformdirs.user_documents_path() / "Ripples"


def picture_path(ending: str) -> Path:
    return platformdirs.user_pictures_path() / "Ripples" / dated("ripples", ending)


def dated(name: str, ending: str) -> str:
    return f"{name}-{datetime.now():%Y-%m-%d-%H%M%S}{ending}"
