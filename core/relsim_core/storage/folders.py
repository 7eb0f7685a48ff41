"""Where the app keeps what it makes for itself."""

import os
from pathlib import Path

import platformdirs

_APP = "relsim-explorer"


def cache_folder() -> Path:
    """For what can be made again."""
    return _under_home("cache") or platformdirs.user_cache_path(_APP, appauthor=False)


def data_folder() -> Path:
    """For downloads and indexes."""
    return _under_home("data") or platformdirs.user_data_path(_APP, appauthor=False)


def settings_folder() -> Path:
    return _under_home("settings") or platformdirs.user_config_path(_APP, appauthor=False)


def _under_home(name: str) -> Path | None:
    home = os.environ.get("RELSIM_HOME")
    return Path(home) / name if home else None
