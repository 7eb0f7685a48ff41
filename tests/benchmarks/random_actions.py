"""Works the window at random, and reports errors, Qt's warnings, threads left and memory.

    python tests/benchmarks/random_actions.py [--actions 1000] [--seed 0] [--verbose]

Most actions come while the last one's work is still running. It needs the `benchmark` extra.
"""

import argparse
import faulthandler
import gc
import os
import shutil
import sys
import tempfile
import threading
import traceback
from collections import Counter
from pathlib import Path

import psutil

import relsim_data

sys.path.insert(0, str(Path(__file__).parents[1]))

SAMPLES = 10
PAUSES_MS = 0, 2, 10, 30, 100
CHANCE_OF_WAITING = 0.25
MOST_GROWTH = 0.15
"""Over the second half, by when the pages have been built and the caches filled."""


def megabytes():
    """Without mapped files and libraries, which the system takes back at need."""
    usage = psutil.Process().memory_info()
    return (usage.rss - getattr(usage, "shared", 0)) // 2**20


def memory(window):
    from PySide6.QtCore import QObject

    return {
        "MB": megabytes(),
        "MB with mapped files": psutil.Process().memory_info().rss // 2**20,
        "Python objects": len(gc.get_objects()),
        "Qt objects": len(window.findChildren(QObject)),
    }


def run(options, folder):
    from PySide6.QtCore import QTimer, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    from relsim_gui.app import launch

    window = launch([])
    from support.random_user import PATIENCE_SECONDS, RandomUser  # It imports every page.

    QApplication.setQuitOnLastWindowClosed(False)
    user = RandomUser(window, options.seed, folder)
    # A copy stands for a user's own pack, which shares nothing with the bundled one.
    user.sources.append(shutil.copytree(relsim_data.PACK, folder.with_name("pack")))
    errors, warnings, samples = Counter(), Counter(), []

    def note_error(*error):
        errors["".join(traceback.format_exception(*error))] += 1

    def note_warning(_kind, _context, message):
        if not message.startswith("This plugin does not support"):  # Offscreen, of popups.
            warnings[f"{message} (after {user.done[-1:]})"] += 1

    sys.excepthook = note_error
    threading.excepthook = lambda of: note_error(of.exc_value)
    qInstallMessageHandler(note_warning)
    with user.confined():
        user.pause(100)
        for number in range(1, options.actions + 1):
            QTimer.singleShot(0, user.act)
            user.pause(user.random.choice(PAUSES_MS))
            if options.verbose:
                print(number, f"{megabytes()} MB", *user.done[-1:], flush=True)
            if user.random.random() < CHANCE_OF_WAITING:
                user.wait()
            if number % (options.actions // SAMPLES) == 0:
                user.wait()
                samples.append(memory(window))
                print(f"{number:6,} actions ", *(f" {n:9,} {k}" for k, n in samples[-1].items()))
        print("Actions by page:", dict(Counter(each.split(":")[0] for each in user.done)))
        print(f"Garbage in cycles, not yet collected: {gc.collect():,} objects")
        window.close()
    window.tasks.join(PATIENCE_SECONDS)
    # The deck's writer is one thread, kept for the life of the window.
    left = [each.name for each in threading.enumerate()[1:] if "Saving the deck" not in each.name]
    middle, last = samples[SAMPLES // 2 - 1], samples[-1]
    growth = {name: last[name] / middle[name] - 1 for name in last}
    for text, times in (errors + warnings).items():
        print(f"{times} times: {text}")
    print(f"Errors {errors.total()}, Qt warnings {warnings.total()}, threads left {left or 0}")
    print("Growth over the second half:", *(f" {each} {by:+.0%}" for each, by in growth.items()))
    return int(bool(errors or warnings or left) or growth["MB"] > MOST_GROWTH)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true", help="print each action")
    options = parser.parse_args()
    faulthandler.enable()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ["RELSIM_HOME"] = str(Path(scratch, "home"))
        (folder := Path(scratch, "files")).mkdir()
        return run(options, folder)


if __name__ == "__main__":
    sys.exit(main())
