"""Whole replies, kept in SQLite so that no request is sent twice and old questions work offline.

Each statement has a connection of its own, so threads and other copies of the app may share the
file. A cache that cannot be read or written only misses, and a damaged one is started again.
"""

import sqlite3
import time
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from relsim_core.storage.folders import cache_folder

VERSION = 1
_BUSY_SECONDS = 10
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_TABLE = (
    "CREATE TABLE IF NOT EXISTS replies "
    "(server TEXT, request TEXT, reply BLOB, stored REAL, PRIMARY KEY (server, request))"
)


def cache_file() -> Path:
    return cache_folder() / f"replies-{VERSION}.sqlite"


def clear_cache(server: str = "") -> None:
    """Forgets every reply, or one server's."""
    _run(cache_file(), "DELETE FROM replies WHERE ? IN ('', server)", [(server,)])


class ReplyCache:
    def __init__(self, server: str) -> None:
        self._server = server
        self._file = cache_file()

    def read(self, requests: Sequence[str]) -> dict[str, tuple[bytes, float]]:
        """Each reply that is kept, with its age in seconds."""
        rows = _run(
            self._file,
            "SELECT request, reply, stored FROM replies WHERE server = ? AND request = ?",
            [(self._server, request) for request in requests],
        )
        return {request: (reply, time.time() - stored) for request, reply, stored in rows}

    def write(self, replies: Mapping[str, bytes]) -> None:
        rows = [(self._server, request, reply, time.time()) for request, reply in replies.items()]
        _run(self._file, "INSERT OR REPLACE INTO replies VALUES (?, ?, ?, ?)", rows)


def _run(file: Path, statement: str, rows: Sequence[tuple[object, ...]]) -> list[Any]:
    """Once for each row, in one transaction."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(file, timeout=_BUSY_SECONDS)) as database, database:
            database.execute("PRAGMA synchronous = OFF")  # Only a power cut can then damage it.
            database.execute(_TABLE)
            return [found for row in rows for found in database.execute(statement, row)]
    except (sqlite3.DatabaseError, OSError) as error:
        if getattr(error, "sqlite_errorcode", None) in _DAMAGED:
            with suppress(OSError):
                file.unlink()
        return []
