"""Times the engine. Run it on a quiet machine, on Linux or macOS:

python tests/benchmarks/engine.py solve [SOURCE]
python tests/benchmarks/engine.py index OUT FILE…
python tests/benchmarks/engine.py small-files
"""

import multiprocessing
import resource
import statistics
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import relsim_data
from relsim_core import Solver, read_questions
from relsim_core.evidence.index.build import build_index
from relsim_core.tasks.progress import Progress


def solve(source="bundled"):
    """Each question is new to the process; only the first ten, which warm it, go untimed."""
    questions = read_questions(relsim_data.QUESTIONS / "model-written-held-out.jsonl")
    for preset in ("default", "paper"):
        solver, times = Solver(source, preset), []
        for question in questions:
            start = time.perf_counter()
            solver.solve(question)
            times.append(1000 * (time.perf_counter() - start))
        median, slow = statistics.median(times[10:]), statistics.quantiles(times[10:], n=20)[-1]
        print(f"{preset}: median {median:.0f} ms, 95th percentile {slow:.0f} ms")


def index(out, *files):
    times, workers = [time.perf_counter()], [0]

    def note(_):
        times.append(time.perf_counter())
        workers.append(len(multiprocessing.active_children()))

    summary = build_index(Path(out), list(map(Path, files)), Progress(note))
    note(None)
    print(f"{summary.tokens:,} tokens of {summary.files:,} files in {times[-1] - times[0]:.0f} s")
    print(f"{summary.sentences:,} sentences, {summary.distinct_tokens:,} distinct tokens")
    print(f"longest wait for progress: {max(b - a for a, b in pairwise(times)):.1f} s")
    print(f"skipped: {[each.file for each in summary.skipped]}")
    total = peak(resource.RUSAGE_SELF) + max(workers) * peak(resource.RUSAGE_CHILDREN)
    print(f"with {max(workers)} workers, all at their peaks at once: {total:.0f} MB")


def small_files():
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "texts")).mkdir()
        for n in range(25_000):
            encoding = {1: "cp1252", 2: "utf-16"}.get(n % 1000, "utf-8")
            (folder / f"{n}.txt").write_text(f"Note {n}: the café serves tea.\n" * 8, encoding)
        (folder / "picture.png").write_bytes(bytes(range(256)))
        index(Path(scratch, "index"), folder)


def peak(who):
    return resource.getrusage(who).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


if __name__ == "__main__":
    {"solve": solve, "index": index, "small-files": small_files}[sys.argv[1]](*sys.argv[2:])
    print(f"peak memory of this process: {peak(resource.RUSAGE_SELF):.0f} MB")
