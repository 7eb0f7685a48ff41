"""Measures the Pair page's figures. Run the first two on a quiet machine.

python tests/benchmarks/pair.py speed
python tests/benchmarks/pair.py start-up [FOLDER OF ANOTHER COMMIT]
python tests/benchmarks/pair.py unrelated QUESTIONS…
python tests/benchmarks/pair.py similar
"""

import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

import relsim_data
from relsim_core import Pair, Solver, read_questions
from relsim_core.text.pair_lists import read_pairs

_FIRST_VERDICT = """
import time
from relsim_core import Solver
Solver().solve("puppy:dog", "hoof:pony", "kitten:cat")
print(time.process_time())
"""


def speed():
    """In processor time, with its JSON. Each input is new, and the first ten go untimed."""
    questions = read_questions(relsim_data.QUESTIONS / "model-written-held-out.jsonl")
    solver = Solver()
    for name, work, inputs in (
        ("a pair", solver.relate, [each.stem for each in questions[:70]]),
        ("a five-choice question", solver.solve, questions[70:140]),
    ):
        times = []
        for each in inputs:
            start = time.process_time()
            work(each).to_json()
            times.append(1000 * (time.process_time() - start))
        median, slow = statistics.median(times[10:]), statistics.quantiles(times[10:], n=20)[-1]
        print(f"{name}: median {median:.0f} ms, 95th percentile {slow:.0f} ms")


def start_up(*others):
    """Processor time from a new process to its first verdict. `window.py` times the window."""
    times = {Path(folder): [] for folder in (Path(__file__).parents[2], *others)}
    for _ in range(5):
        for folder, taken in times.items():
            path = os.pathsep.join(str(folder / part) for part in ("core", "resources"))
            command, variables = [sys.executable, "-c", _FIRST_VERDICT], {"PYTHONPATH": path}
            taken.append(float(subprocess.check_output(command, env=os.environ | variables)))
    for folder, taken in times.items():
        print(f"{folder}: median {statistics.median(taken):.2f} s")


def unrelated(*files):
    """Chance pairs take one word from each of two stems, so a few are related after all."""
    stems = sorted({question.stem for file in files for question in read_questions(file)})
    chance, solver = random.Random(0), Solver()
    mixed = [Pair(a.first, b.second) for a, b in (chance.sample(stems, 2) for _ in range(400))]
    for name, pairs in (("stems", stems), ("chance pairs", mixed)):
        profiles = [each for pair in pairs if (each := solver.relate(pair, top=0)).bridges]
        no_fit = statistics.mean(not each.fitting_bridge for each in profiles)
        no_relation = statistics.mean(each.seems_unrelated for each in profiles)
        print(f"{len(profiles)} {name}: no bridge fits {no_fit:.0%}, unrelated {no_relation:.0%}")


def similar():
    """Lists them, to be judged."""
    solver = Solver()
    for pair in read_pairs(Path(__file__).with_name("similar_pairs.txt")):
        found = (":".join(each.pair.terms) for each in solver.relate(pair).similar)
        print(f"{pair} :: {' '.join(found)}")


if __name__ == "__main__":
    commands = {"speed": speed, "start-up": start_up, "unrelated": unrelated, "similar": similar}
    commands[sys.argv[1]](*sys.argv[2:])
