"""Times `relsim index learn` on the first words of a text, here and in another checkout.

python tests/benchmarks/learning.py TEXT [--words 1000000] [--against OTHER_CHECKOUT]
"""

import argparse
import lzma
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def run(checkout, *arguments):
    """Seconds, CPU seconds and peak megabytes."""
    paths = os.pathsep.join(str(checkout / part) for part in ("core", "resources"))
    command = [sys.executable, "-c", "from relsim_core.cli import main; raise SystemExit(main())"]
    began = time.perf_counter()
    process = subprocess.Popen(
        [*command, "index", *arguments],
        env=os.environ | {"PYTHONPATH": paths},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        raise SystemExit(f"relsim index {arguments[0]} failed in {checkout}.")
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e3


def first_words(path, words):
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8") as lines:
        for line in lines:
            yield line
            if (words := words - len(line.split())) <= 0:
                return


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--words", type=int, default=1_000_000)
    parser.add_argument("--against", type=Path)
    options, results = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as folder:
        text = Path(folder) / "text.txt"
        text.write_text("".join(first_words(options.text, options.words)), encoding="utf-8")
        for checkout in filter(None, (Path(__file__).parents[2], options.against)):
            index = Path(folder) / f"index-{len(results)}"
            run(checkout, "build", index, text)
            results.append(run(checkout, "learn", index))
            print("{}: {:.1f} s, {:.1f} s of CPU, {:.0f} MB".format(checkout, *results[-1]))
    if options.against:
        (seconds, _, peak), (other_seconds, _, other_peak) = results
        print(
            f"{other_seconds / seconds:.1f} times as fast, in {peak / other_peak:.0%} of the memory"
        )


if __name__ == "__main__":
    main()
