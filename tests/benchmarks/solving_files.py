"""Times whole commands on a file of questions, beside an earlier release. Run it on a quiet
machine, on Linux or macOS:

python tests/benchmarks/solving_files.py RELEASE FILE [--rounds N] [--preset NAME]

RELEASE is a folder with that release's source. The two take turns, and each figure is a median.
Processor time includes the workers'. Both run from compiled bytecode, as an installed copy does.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TODAY = Path(__file__).parents[2]
ONE_QUESTION = "solve", "puppy:dog", "hoof:pony", "kitten:cat", "nest:robin"
START_UP_ROUNDS = 11


def run(source, command, bytecode):
    """The seconds on the clock and on the processors."""
    path = os.pathsep.join(str(source.resolve() / part) for part in ("core", "resources"))
    environment = os.environ | {"PYTHONPATH": path, "PYTHONPYCACHEPREFIX": bytecode}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    wall, processor = time.perf_counter(), processor_time()
    subprocess.run(
        [sys.executable, "-m", "relsim_core.cli", *command],
        env=environment,
        capture_output=True,
        check=True,
    )
    return time.perf_counter() - wall, processor_time() - processor


def compile_modules(source, bytecode):
    """By running the commands untimed, so that the libraries' modules are compiled too."""
    question = {"stem": ["puppy", "dgo"], "choice": [["a", "b"], ["kitten", "cat"]], "answer": 1}
    file = Path(bytecode, "questions.jsonl")
    file.write_text(f"{json.dumps(question)}\n" * 30, "utf-8")
    run(source, ("solve", "--file", file, "--json"), bytecode)
    run(source, ("evaluate", "analogies", file, "--json"), bytecode)


def processor_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compare(title, runs, rounds, bytecode):
    """`runs` names each source and command, the release's first."""
    times = {name: [] for name in runs}
    for _ in range(rounds):
        for name, (source, command) in runs.items():
            times[name].append(run(source, command, bytecode))
    medians = {name: [*map(statistics.median, zip(*times[name], strict=True))] for name in runs}
    print(title)
    for name, (wall, processor) in medians.items():
        speed = medians["release"][0] / wall
        print(f"  {name:20} {wall:6.2f} s, CPU {processor:6.2f} s, {speed:.2f} times as fast")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("release", type=Path)
    parser.add_argument("file")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--preset", default="default")
    arguments = parser.parse_args()
    options = "--json", "--preset", arguments.preset
    with tempfile.TemporaryDirectory() as bytecode:
        sources = {"release": arguments.release, "today": TODAY}
        for source in sources.values():
            compile_modules(source, bytecode)
        runs = {name: (source, (*ONE_QUESTION, *options)) for name, source in sources.items()}
        compare("One question, with start-up", runs, START_UP_ROUNDS, bytecode)
        for words in (("solve", "--file"), ("evaluate", "analogies")):
            command = *words, arguments.file, *options
            runs = {
                "release": (arguments.release, command),
                "today, one process": (TODAY, (*command, "--workers", "1")),
                "today": (TODAY, command),
            }
            compare(f"relsim {' '.join(words)}", runs, arguments.rounds, bytecode)


if __name__ == "__main__":
    main()
