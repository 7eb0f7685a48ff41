"""Measures the window: time to paint, the GUI thread's longest stall, and peak memory.

    python tests/benchmarks/window.py [--source PATH] [--encoder NAME]

Each figure comes from a fresh process. Without a display, Qt's offscreen platform is used.
"""

import argparse
import json
import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

LAUNCHES = 5
QUESTIONS = 30
HEARTBEAT_MS = 2
STALLS_SHOWN = 10


def report(**figures):
    print(json.dumps(figures), flush=True)


def mapped_megabytes():
    """The resident pages of files, which the system takes back at need. Only Linux tells."""
    status = Path("/proc/self/status")
    found = status.exists() and re.search(r"RssFile:\s*(\d+)", status.read_text())
    return int(found[1]) / 2**10 if found else 0


def after_first_paint(window, action):
    from PySide6.QtCore import QEvent, QObject, QTimer

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                watched.removeEventFilter(self)
                QTimer.singleShot(0, action)  # Runs once the whole window has been drawn.
            return False

    window.installEventFilter(Watcher(window))


def run_empty(_options):
    from PySide6.QtWidgets import QApplication, QMainWindow

    # isort: split
    import pyqtgraph

    application, window = QApplication([]), QMainWindow()
    window.setCentralWidget(plot := pyqtgraph.PlotWidget())
    window.resize(1366, 768)
    after_first_paint(plot.viewport(), lambda: (report(painted=time.time()), os._exit(0)))
    window.show()
    application.exec()


def run_window(options, script):
    """Takes a step of the script whenever the window has no work left."""
    from relsim_gui.app import launch

    window = launch(["--source", options.source, "--encoder", options.encoder])
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtWidgets import QApplication

    heart = QTimer(interval=HEARTBEAT_MS, timerType=Qt.TimerType.PreciseTimer)
    steps, beats, figures = script(window), [], {}
    doing, rested = "loading", 0

    def beat():
        nonlocal doing, rested
        beats.append((time.perf_counter(), time.thread_time(), doing))
        if window.solve_page.verdict:
            figures.setdefault("answered", time.time())
        rested = 0 if window.tasks.step else rested + 1
        if rested < 3:  # Leaves a turn for painting between one step and the next.
            return
        if window.notice.isVisible() or not (window.solve_page.verdict or window.solve_page.gap):
            print(
                window.notice.message.text() or f"No verdict after {doing}.",
                file=sys.stderr,
                flush=True,
            )
            os._exit(1)
        doing, rested = next(steps, None), 0
        if doing is None:
            stalls = [(b[0] - a[0], b[1] - a[1], b[2]) for a, b in pairwise(beats)]
            figures["stalls"] = sorted(stalls, reverse=True)[:STALLS_SHOWN]
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
            report(**figures, megabytes=megabytes, mapped=mapped_megabytes())
            os._exit(0)

    def painted():
        figures["painted"] = time.time()
        beats.append((time.perf_counter(), time.thread_time(), doing))
        heart.start()

    heart.timeout.connect(beat)
    after_first_paint(window, painted)
    QApplication.exec()


def tour(window):
    """Solves questions, selects their cells and patterns, and then uses each view and page."""
    import relsim_data
    from relsim_core import read_questions

    page, results, read = window.solve_page, window.solve_page.results, []
    path = relsim_data.QUESTIONS / "model-written-held-out.jsonl"
    window.tasks.start(tour, "Reading", lambda _: read_questions(path), read.extend, print)
    yield "reading a file"
    for number, question in enumerate(read[:QUESTIONS]):
        page.ask(question)
        yield "solving"
        for choice in range(2):
            results.scores.table.select(choice, (number + choice) % 8)
            yield "selecting a cell"
        results.patterns.table.selectRow(1)
        yield "selecting a pattern"
        if number % 5 == 4:
            results.tabs.setCurrentWidget(results.candidates)
            yield "finding candidates"
            results.tabs.setCurrentWidget(results.contexts)
            window.page_bar.presets["paper" if number % 10 == 4 else "default"].click()
            yield "switching preset"
    yield from deeper_views(window, read[QUESTIONS : QUESTIONS + 3])
    yield from other_pages(window)


def deeper_views(window, questions):
    page, views = window.solve_page, window.solve_page.results.views
    for place in range(1, views.count()):
        views.setCurrentIndex(place)
        yield f"opening {views.tabText(place)}"
        for question in questions:
            page.ask(question)
            yield f"solving in {views.tabText(place)}"
    for gap in ("man:king :: woman:?", "go:went :: eat:?"):
        page.paste(gap)
        yield "completing"
    page.ask(questions[0])
    yield "solving"


def other_pages(window):
    for title in window.pages.titles[1:]:
        window.pages.turn_to(title)
        yield f"opening {title}"
        if use := PAGE_USES.get(title):
            yield from use(window.pages.current)


def use_pair(page):
    for place in (1, 2, 3, 0):
        page.results.tabs.setCurrentIndex(place)
        yield f"opening {page.results.tabs.tabText(place)} for a pair"


def use_words(page):
    page.models.compare_all.click()
    yield "comparing all the models"
    page.open_word("narrow")
    yield "looking up a word"


def use_practice(page):
    page.sets.form.seed_field.setText("7")
    page.generate()
    yield "generating questions"
    page.answer(0)
    yield "answering a question"
    page.sets.to_deck.click()
    yield "adding questions to the deck"


PAGE_USES = {"Pair": use_pair, "Words": use_words, "Practice": use_practice}


RUNS = {
    "empty": run_empty,
    "launch": lambda options: run_window(options, lambda _: iter(())),
    "tour": lambda options: run_window(options, tour),
}


def share_downloads(home):
    """The user's decks, scores and settings are left alone, but no encoder is fetched again."""
    from relsim_core.storage.folders import cache_folder, data_folder

    for name, folder in (("cache", cache_folder()), ("data", data_folder())):
        (folder / "encoders").mkdir(parents=True, exist_ok=True)
        (home / name).mkdir()
        (home / name / "encoders").symlink_to(folder / "encoders")


def measure(run, arguments):
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The empty window gets the same start.
    command = [sys.executable, __file__, *arguments, "--run", run]
    with tempfile.TemporaryDirectory() as home:
        share_downloads(Path(home))
        environment, began = os.environ | {"RELSIM_HOME": home}, time.time()
        figures = json.loads(subprocess.check_output(command, env=environment))
    return figures | {key: figures[key] - began for key in figures.keys() & {"painted", "answered"}}


def launch_times(arguments=()):
    """The median seconds to an empty window's paint, to ours, and to the first verdict."""
    runs = [[measure(run, arguments) for run in ("empty", "launch")] for _ in range(LAUNCHES)]
    return [
        statistics.median(pair[side][key] for pair in runs)
        for side, key in ((0, "painted"), (1, "painted"), (1, "answered"))
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", default="bundled")
    parser.add_argument("--encoder", default="none")
    parser.add_argument("--run", choices=RUNS, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.run:
        return RUNS[options.run](options)
    empty, painted, answered = launch_times(sys.argv[1:])
    toured = measure("tour", sys.argv[1:])
    ratio, megabytes = answered / empty, toured["megabytes"]
    print(f"Empty window, launch to paint  {empty:6.2f} s   (median of {LAUNCHES})")
    print(f"Launch to first paint          {painted:6.2f} s   {painted / empty:.2f} times that")
    print(f"Launch to first verdict        {answered:6.2f} s   {ratio:.2f} times that; target 2")
    print(f"Peak memory                    {megabytes:6.0f} MB  target 1,000")
    print(f"  of which mapped files        {toured['mapped']:6.0f} MB  at the end")
    print("Longest stalls; target 50 ms")
    for stall, busy, during in toured["stalls"]:
        print(f"  {stall * 1000:4.0f} ms, {busy * 1000:3.0f} of them its own work, while {during}")
    return int(ratio > 2 or toured["stalls"][0][0] >= 0.05 or megabytes >= 1000)


if __name__ == "__main__":
    sys.exit(main())
