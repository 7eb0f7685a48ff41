"""Saving over a deck only if nobody else has saved it meanwhile."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from relsim_core.documents.decks.deck import Deck
from relsim_core.documents.decks.files import read_deck, write_deck
from relsim_core.errors import InputError, RelSimError
from relsim_core.storage.folders import cache_folder
from relsim_core.storage.locks import exclusively
from relsim_core.tasks.progress import Progress


class DeckChangedError(InputError):
    """The file is no longer the one that was opened or last saved."""


@dataclass(frozen=True)
class DeckVersion:
    """A deck's file as one window last saw it."""

    path: Path
    digest: str
    """Of the file's bytes. Empty when they are not known, so that any file there is another's."""
    deck: Deck = field(default_factory=Deck)

    @staticmethod
    def read(path: Path) -> "DeckVersion":
        # The digest comes first: a save between the two reads is then noticed, not overwritten.
        return DeckVersion(path.absolute(), _digest(path), read_deck(path))

    @staticmethod
    def write(deck: Deck, path: Path, known: "DeckVersion | None" = None) -> "DeckVersion":
        """Raises `DeckChangedError` if `known` is an outdated version of this very file."""
        with _one_writer(path):
            if known and known.is_of(path) and known.is_outdated():
                raise DeckChangedError(
                    f"{path.name} has been changed by another window or program."
                )
            write_deck(deck, path)
            return DeckVersion(path.absolute(), _digest(path), deck)

    def is_of(self, path: Path) -> bool:
        return os.path.realpath(path) == os.path.realpath(self.path)

    def is_outdated(self) -> bool:
        """A file that has gone holds nothing to lose."""
        return _digest(self.path) not in (self.digest, "")


def free_name_beside(path: Path) -> Path:
    number = 2
    while (free := path.with_stem(f"{path.stem} ({number})")).exists():
        number += 1
    return free


def _digest(path: Path) -> str:
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return "unreadable"


@contextmanager
def _one_writer(path: Path) -> Iterator[None]:
    """The lock is kept out of the user's folder. A full home disk must not stop a save elsewhere,
    so the save goes ahead when the lock cannot be made."""
    name = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:16]
    with ExitStack() as held:
        with suppress(OSError, RelSimError):
            held.enter_context(exclusively(cache_folder() / "deck-locks" / name, Progress()))
        yield
