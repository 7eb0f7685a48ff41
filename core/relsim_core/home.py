"""Where the app keeps what it makes for itself."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    if home := os.environ.get("RELSIM_HOME"):
        return Path(home) / "cache"
    return platformdirs.user_cache_path("relsim-explorer", appauthor=False)
