"""Finding the files of a corpus, and saying how they were read."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.storage.formats import MANIFEST, PART_PREFIX
from relsim_core.tasks.progress import Progress
from relsim_core.text.file_reports import FileReport, counted, is_assumed, report_file


@dataclass(frozen=True)
class Skipped:
    """A file that was left out, or the part of it that `reason` names."""

    file: str
    reason: str
    is_partial: bool = False

    def __str__(self) -> str:
        return f"{self.file}: {self.reason}"

    @property
    def report(self) -> str:
        return f"Skipped part of {self}" if self.is_partial else f"Skipped {self}"


@dataclass(frozen=True)
class CorpusFile:
    path: Path
    name: str
    """Within the folder that the user named."""
    size: int


def find_files(
    paths: Sequence[Path], progress: Progress, leave_out: Path | None = None
) -> tuple[list[CorpusFile], list[Skipped]]:
    """Each named file, and the visible files under each named folder, once."""
    files: list[CorpusFile] = []
    skipped: list[Skipped] = []
    seen = {os.path.realpath(leave_out)} if leave_out else set()

    def visit(path: Path, name: str) -> None:
        progress.check()
        if (real := os.path.realpath(path)) in seen:
            return
        seen.add(real)
        try:
            if path.is_dir():
                for child in _children(path):
                    visit(child, f"{name}/{child.name}" if name else child.name)
            elif path.is_file():
                files.append(CorpusFile(Path(real), name or path.name, path.stat().st_size))
            else:
                skipped.append(Skipped(name or path.name, "It is a device or a broken link."))
        except OSError as error:
            skipped.append(Skipped(name or path.name, f"Cannot read it: {error.strerror}."))

    for path in paths:
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises for an overlong name.)
            raise InputError(f"{path} does not exist.")
    progress.report("Finding the files")
    for path in paths:
        visit(path, "")
    return files, skipped


def report_forms(files: Iterable[tuple[str, str, str]]) -> None:
    """Takes each file's name, form and encoding. Files that were read alike share a sentence."""
    alike = defaultdict(list)
    for name, form, encoding in files:
        alike[form, encoding].append(name)
    reports = []
    for (form, encoding), (name, *others) in alike.items():
        origin = f"{name} and {counted(len(others), 'more file')}" if others else name
        reports.append(FileReport(origin, "the text", form, encoding, is_assumed(encoding)))
    first, *rest = sorted(reports, key=lambda report: not report.is_assumed)
    report_file(replace(first, notes=list(map(str, rest))))


def _children(folder: Path) -> Iterator[Path]:
    """None for an index, whose own files are no text."""
    names = sorted(child.name for child in folder.iterdir())
    if not (MANIFEST in names and any(name.startswith(PART_PREFIX) for name in names)):
        yield from (folder / name for name in names if not name.startswith("."))
