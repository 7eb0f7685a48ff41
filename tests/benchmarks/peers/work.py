"""What the benchmarks share: their input, and the form of a result."""

import lzma
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from relsim_core import read_questions
from relsim_core.evidence.index.build import build_index


@dataclass(frozen=True)
class Result:
    name: str
    detail: str
    value: float
    least: float = 0
    most: float = float("inf")

    @property
    def is_met(self):
        return self.least <= self.value <= self.most

    def __str__(self):
        target = f"≥ {self.least:g}" if self.least else f"≤ {self.most:g}"
        outcome = "met" if self.is_met else "MISSED"
        return f"{self.name:38}{self.value:8.2f}  {target:7} {outcome:7}{self.detail}"


@dataclass(frozen=True)
class Work:
    corpus: Path
    question_file: Path
    folder: Path

    @cached_property
    def questions(self):
        return read_questions(self.question_file)

    def texts(self, share=1):
        """The first 1/share of each file of the corpus, unpacked."""
        folder = self.folder / f"text-{share}"
        folder.mkdir(parents=True, exist_ok=True)
        for path in self.corpus.iterdir():
            if not (plain := folder / path.name.removesuffix(".xz")).exists():
                data = path.read_bytes()
                data = lzma.decompress(data) if path.suffix == ".xz" else data
                plain.write_bytes(data[: data.rfind(b"\n", 0, len(data) // share) + 1])
        return folder

    @cached_property
    def index(self):
        if not (folder := self.folder / "index-1").exists():
            build_index(folder, [self.texts()])
        return folder


def timed(action, *arguments, **options):
    """The seconds taken, and the result."""
    began = time.perf_counter()
    result = action(*arguments, **options)
    return time.perf_counter() - began, result


def require(agrees, what):
    if not agrees:
        raise SystemExit(f"The answers differ: {what}")
