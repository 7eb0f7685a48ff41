"""Times the engine. Run it on a quiet machine, on Linux or macOS:

python tests/benchmarks/engine.py solve [SOURCE]
python tests/benchmarks/engine.py index OUT CORPUS
"""

import resource
import statistics
import sys
import time
from pathlib import Path

import relsim_data
from relsim_core import Solver, read_questions
from relsim_core.evidence.index.build import build_index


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


def index(out, corpus):
    start = time.perf_counter()
    summary = build_index(Path(out), [Path(corpus)])
    print(f"{summary.tokens:,} tokens in {time.perf_counter() - start:.0f} s")


if __name__ == "__main__":
    {"solve": solve, "index": index}[sys.argv[1]](*sys.argv[2:])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory: {peak / (1e6 if sys.platform == 'darwin' else 1e6 / 1024):.0f} MB")
