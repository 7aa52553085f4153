"""Where settings and saves are kept."""

import os
from pathlib import Path

NAME = "access-game"


def _home() -> Path | None:
    home = os.environ.get("ACCESS_GAME_HOME")
    return Path(home).expanduser() if home else None


def settings_file() -> Path:
    import platformdirs

    return (_home() or platformdirs.user_config_path(NAME, appauthor=False)) / "settings.toml"


def data_folder() -> Path:
    import platformdirs

    return _home() or platformdirs.user_data_path(NAME, appauthor=False)
