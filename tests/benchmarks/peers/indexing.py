"""Building an index from plain text, in a fresh process, on every core."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil
import tantivy
from work import Result, require

from relsim_core.evidence.index.source import Index
from relsim_core.evidence.query import Query

_HEAP = 500_000_000
_ROUNDS = 3


def build(work):
    """The two take turns. A time is the median of the rounds, and a peak is the highest."""
    command = ["-m", "relsim_core.cli", "index", "build"]
    runs = (command, "index", 10), (command, "index", 1), ([__file__], "tantivy", 1)
    rounds = np.array([[_measure(work, *run) for run in runs] for _ in range(_ROUNDS)])
    small, ours, theirs = np.median(rounds[..., 0], axis=0)
    small_peak, peak, their_peak = rounds[..., 1].max(axis=0)
    _check_agreement(work)
    detail = f"{ours:.1f} s, tantivy {theirs:.1f} s"
    yield Result("Index build, times as fast", detail, theirs / ours, least=1)
    yield Result("  peak memory, MB", f"tantivy {their_peak:.0f}", peak, most=1000)
    yield Result("  growth of time from a tenth", f"from {small:.1f} s", ours / small, most=12)
    yield Result("  growth of memory", f"from {small_peak:.0f} MB", peak / small_peak, most=2)


def _measure(work, command, name, share):
    """Seconds, and the most megabytes that the process and its workers held at one time."""
    out, texts = work.folder / f"{name}-{share}", work.texts(share)
    shutil.rmtree(out, ignore_errors=True)
    began, peak = time.perf_counter(), 0
    process = psutil.Popen([sys.executable, *command, out, texts], stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        time.sleep(0.1)
    if process.returncode:
        raise SystemExit(f"Building {out} failed.")
    return time.perf_counter() - began, peak / 1e6


def _check_agreement(work):
    """The two cut hyphens and apostrophes differently, so this allows a few percent."""
    index, theirs = Index(work.index), tantivy.Index.open(str(work.folder / "tantivy-1"))
    for phrase in ("is a kind of", "is a large", "as well as"):
        contexts = index.contexts(Query.parse(phrase), 10**6)
        lines = len({context.origin for context in contexts})
        found = theirs.searcher().search(theirs.parse_query(f'"{phrase}"'), 1).count
        require(abs(found - lines) <= 0.03 * lines, f"“{phrase}” is in {lines} or {found} lines")


def build_with_tantivy(out, texts):
    """A line a document. Like us, it keeps positions and the text."""
    schema = tantivy.SchemaBuilder().add_text_field("text", stored=True).build()
    out.mkdir()
    writer = tantivy.Index(schema, str(out)).writer(_HEAP, len(os.sched_getaffinity(0)))
    for path in sorted(texts.iterdir()):
        with path.open(encoding="utf-8") as lines:
            for line in filter(str.strip, lines):
                document = tantivy.Document()
                document.add_text("text", line)
                writer.add_document(document)
    writer.commit()
    writer.wait_merging_threads()


if __name__ == "__main__":
    build_with_tantivy(*map(Path, sys.argv[1:]))
