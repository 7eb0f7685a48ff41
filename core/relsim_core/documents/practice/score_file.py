"""The file of a student's answers: a line with its format, then a line of JSON for each answer.

Damage therefore costs only the lines that it touches. Each change reads the file again under a
lock, so two windows never lose each other's answers.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, json, structs

from relsim_core.documents.figures import counted
from relsim_core.documents.practice.scores import Attempt, PracticeScores
from relsim_core.storage import folders
from relsim_core.storage.atomic import save_whole, writing
from relsim_core.storage.formats import Format
from relsim_core.storage.locks import exclusively
from relsim_core.tasks.progress import Progress

SCORES_FORMAT = Format("RelSim practice scores", 1)
_Line = TypeVar("_Line")


class _Heading(Struct):
    format: str
    version: int


def scores_path() -> Path:
    return folders.data_folder() / "practice" / "scores.jsonl"


def read_scores(progress: Progress) -> PracticeScores:
    if not scores_path().exists():
        return PracticeScores.of([])
    with _locked(progress) as path:
        return PracticeScores.of(*_load(path))


def record_attempt(attempt: Attempt, progress: Progress) -> PracticeScores:
    with _locked(progress) as path:
        attempts, warning = _load(path)
        _save(path, attempts := [*attempts, attempt])
        return PracticeScores.of(attempts, warning)


def clear_scores(progress: Progress) -> PracticeScores:
    with _locked(progress) as path:
        _save(path, [])
        return PracticeScores.of([])


@contextmanager
def _locked(progress: Progress) -> Iterator[Path]:
    path = scores_path()
    with writing(path), exclusively(path, progress):
        yield path


def _load(path: Path) -> tuple[list[Attempt], str]:
    """A damaged file is mended, and a copy of it kept. One from a later release is refused."""
    content = path.read_bytes() if path.exists() else b""
    attempts, lost = [], 0
    for line in filter(bytes.strip, content.splitlines()):
        if attempt := _decoded(line, Attempt):
            attempts.append(attempt)
        elif (heading := _decoded(line, _Heading)) and heading.format == SCORES_FORMAT.name:
            SCORES_FORMAT.check(structs.asdict(heading), path)
        else:
            lost += 1
    if not lost:
        return attempts, ""
    copy = path.with_name(f"scores-damaged-{sha256(content).hexdigest()[:8]}.jsonl")
    save_whole(copy, content)
    _save(path, attempts)
    return attempts, (
        f"The file of scores was damaged: {counted(lost, 'line')} could not be read. The other "
        f"answers are kept, and the damaged file is beside it as {copy.name}."
    )


def _decoded(line: bytes, kind: type[_Line]) -> _Line | None:
    try:
        return json.decode(line, type=kind)
    except (ValueError, RecursionError):
        return None


def _save(path: Path, attempts: list[Attempt]) -> None:
    save_whole(path, json.Encoder().encode_lines([SCORES_FORMAT.stamp({}), *attempts]))
