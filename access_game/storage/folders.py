"""Where settings and saves are kept."""

import os
from pathlib import Path

NAME = "access-game"
# The files that the game writes again in its data folder.
_OWN = ("results.jsonl", "saves-elsewhere.txt", "saves-index.cache", "*-setup*.txt", ".*.lock")


def _home() -> Path | None:
    home = os.environ.get("ACCESS_GAME_HOME")
    return Path(home).expanduser() if home else None


def settings_file() -> Path:
    import platformdirs

    return (_home() or platformdirs.user_config_path(NAME, appauthor=False)) / "settings.toml"


def data_folder() -> Path:
    import platformdirs

    return _home() or platformdirs.user_data_path(NAME, appauthor=False)


def saves_folder() -> Path:
    return data_folder() / "saves"


def is_own(path: Path) -> bool:
    """Whether the game keeps something of its own there, now or later."""
    path = path.resolve()
    if path == settings_file().resolve() or path.is_relative_to(saves_folder().resolve()):
        return True
    return path.parent == data_folder().resolve() and any(map(path.match, _OWN))
