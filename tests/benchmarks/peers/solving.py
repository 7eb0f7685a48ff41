"""Starting up, and solving on the bundled pack."""

import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from window import launch_times
from work import Result, require, timed

import relsim_data
from relsim_core import Solver, read_questions

_LAUNCHES = 9
_WARMING_QUESTIONS = 10
_SOLVE = "-m", "relsim_core.cli", "solve"


def launch(_work):
    empty, painted, answered = launch_times()
    detail = f"{answered:.2f} s, an empty window {empty:.2f} s"
    yield Result("Launch to verdict, times as long", detail, answered / empty, most=2)
    yield Result("  to first paint", f"{painted:.2f} s", painted / empty, most=2)


def command(_work):
    question = "mason:stone teacher:chalk carpenter:wood soldier:gun photograph:camera book:word"
    commands = (*_SOLVE, *question.split()), ("-c", "import numpy, scipy.sparse")
    runs = [[_run(*each)[0] for each in commands] for _ in range(_LAUNCHES)]
    ours, theirs = map(median, zip(*runs, strict=True))
    detail = f"{ours:.2f} s, the imports {theirs:.2f} s"
    yield Result("relsim solve, times as long", detail, ours / theirs, most=3)


def warm_question(_work):
    """Each question is new to the process."""
    solver = Solver()
    questions = read_questions(relsim_data.QUESTIONS / "model-written-held-out.jsonl")
    times = [1000 * timed(solver.solve, each)[0] for each in questions][_WARMING_QUESTIONS:]
    yield Result("A warm question, median ms", f"{len(times)} questions", median(times), most=50)


def long_file(work):
    """One file of 5,000 on one core, and meanwhile the same questions as ten files on another, so
    that both meet the same noise. The pairs are dealt anew, so that no question repeats."""
    pairs = [pair.terms for each in work.questions for pair in (each.stem, *each.choices)]
    chance = random.Random(0)
    rows = [chance.sample(pairs, 6) for _ in range(5000)]
    lines = [json.dumps({"stem": row[0], "choice": row[1:]}) + "\n" for row in rows]

    def cost(size):
        path, total = work.folder / f"questions-{size}.jsonl", 0
        for start in range(0, len(lines), size):
            path.write_text("".join(lines[start : start + size]))
            seconds, output = _run(*_SOLVE, "--json", "--file", path)
            require(output.count(b"\n") == size, f"not {size} verdicts")
            total += seconds
        return 1000 * total / len(lines)

    with ThreadPoolExecutor(2) as pool:
        short, long = pool.map(cost, (500, 5000))
    detail = f"{long:.0f} ms a question, against {short:.0f} ms"
    yield Result("5,000 questions against 500", detail, long / short, most=1)


def _run(*arguments):
    seconds, done = timed(subprocess.run, [sys.executable, *arguments], capture_output=True)
    done.check_returncode()
    return seconds, done.stdout
