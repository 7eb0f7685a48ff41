"""Runs us and each peer on the same work, checks that the answers agree, and prints ratios.

    pip install -e ".[benchmark]"
    python tests/benchmarks/peers CORPUS_FOLDER QUESTIONS WORK_FOLDER [--only NAME…]

Run it on a quiet Linux machine. WORK_FOLDER takes 5 GB for 100M words, and is used again by the
next run. It exits with 1 when a target is missed.
"""

import argparse
import os
import sys
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.path.append(str(Path(__file__).parents[1]))

import indexing
import mining
import neighbours
import searching
import solving
from work import Work

BENCHMARKS = {
    "build": indexing.build,
    "counts": searching.counts,
    "patterns": mining.patterns,
    "neighbours": neighbours.neighbours,
    "launch": solving.launch,
    "command": solving.command,
    "warm": solving.warm_question,
    "files": solving.long_file,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("corpus", "questions", "folder"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=list(BENCHMARKS))
    options = parser.parse_args()
    work, missed = Work(options.corpus, options.questions, options.folder), False
    for name in options.only:
        for result in BENCHMARKS[name](work):
            print(result, flush=True)
            missed |= not result.is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
