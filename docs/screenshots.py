"""Takes the manual's screenshots from the real window. Needs ImageMagick and gensim.

xvfb-run -a -s "-screen 0 1920x1080x24" python docs/screenshots.py
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gensim.test.utils import datapath
from PySide6.QtWidgets import QApplication

from relsim_core import Pair
from relsim_core.documents.decks.show_of_hands import ShowOfHands
from relsim_gui import theme
from relsim_gui.app import launch
from relsim_gui.decks.controller import LECTURES
from relsim_gui.solve import results
from relsim_gui.sources.console import QueryConsole

LECTURE_SIZE = 1280, 720
QUESTION_SLIDE, HANDS_SLIDE = 2, 10
QUIET_TURNS = 20
SHRINK = "mogrify", "-strip", "+dither", "-colors", "255", "-quality", "90"


class Camera:
    def __init__(self, window, folder):
        self.window, self.folder = window, folder

    def wait(self):
        quiet = 0
        while quiet < QUIET_TURNS:
            QApplication.processEvents()
            time.sleep(0.02)
            quiet = 0 if self.window.tasks.step else quiet + 1

    def take(self, name, widget=None):
        self.window.status.show_message("")
        self.wait()
        if self.window.notice.isVisible():
            raise SystemExit(f"{name}: {self.window.notice.message.text()}")
        path = self.folder / f"{name}.png"
        if not (widget or self.window).grab().save(str(path)):
            raise SystemExit(f"Cannot write {path}.")
        subprocess.run([*SHRINK, path], check=True)
        print(path)


def solve(camera, window):
    camera.wait()
    window.solve_page.encoder_offer.decline.click()
    camera.take("solve")
    window.solve_page.results.open(results.WHY)
    camera.take("solve-why")
    picker = window.solve_page.results.open(results.WHAT_IF).bridge
    picker.typed.setText("Y is a part of X")
    picker.match.click()
    camera.take("solve-what-if")
    window.solve_page.results.open(0)
    window.solve_page.results.map.click()
    camera.take("pair-map")
    window.workspace.pair_chosen.emit(Pair("ostrich", "bird"))
    camera.take("pair")
    window.pages.turn_to("Solve")
    chosen = "dark" if theme.IS_DARK else "light"
    theme.apply("dark")
    camera.take("dark")
    theme.apply(chosen)
    window.workspace.offer_encoder()
    camera.take("encoder", window.encoder_dialog)
    window.encoder_dialog.hide()


def sources(camera, window):
    console = window.pages.open("Sources").findChild(QueryConsole)
    camera.wait()
    console.query.setText("petals * * * flower")
    console.run.click()
    camera.take("sources")


def completion(camera, window):
    window.pages.open("Solve").entry.fields.question_pasted.emit("man:king woman:?")
    camera.take("completion")


def words(camera, window):
    page = window.pages.open("Words")
    camera.take("words")
    page.models.compare_all.click()
    camera.take("words-compared")
    window.pages.open("Categories")
    camera.take("categories")


def practice(camera, window):
    page = window.pages.open("Practice")
    page.sets.form.seed_field.setText("7")
    page.generate()
    for place in (0, 2, 4, 6, 1):
        camera.wait()
        page.sets.table.selectRow(place)
        key = page.shown.current.question.answer
        page.answer((key + 1) % 5 if place == 1 else key)
    camera.take("practice")


def benchmarks(camera, window, questions):
    benchmark = window.pages.open("Benchmark")
    if questions:
        benchmark.open_questions(questions)
    camera.wait()
    benchmark.run()
    camera.take("benchmark")
    vectors = Path(os.environ["RELSIM_HOME"]) / "skip-gram.bin"
    export = "vectors", "export", vectors, "--model", "skip-gram"
    subprocess.run([sys.executable, "-m", "relsim_core.cli", *export], check=True)
    benchmark.own_vectors.open(vectors)
    benchmark.open_questions(Path(datapath("questions-words.txt")))
    camera.wait()
    benchmark.form.each.setValue(15)
    benchmark.run()
    camera.take("benchmark-gaps")


def lecture(camera, window):
    decks = window.decks
    decks.open(LECTURES["Relational symmetries"])
    camera.wait()
    decks.draft.select(HANDS_SLIDE)
    camera.wait()
    window.pages.open("Deck").steps.setCurrentIndex(1)
    camera.take("deck")
    decks.present()
    decks.lecture.showNormal()
    decks.lecture.resize(*LECTURE_SIZE)
    navigator = decks.lecture.navigator
    navigator.go_to(QUESTION_SLIDE)
    for _ in range(3):
        navigator.move(1)
    camera.take("lecture", decks.lecture)
    navigator.go_to(HANDS_SLIDE)
    navigator.count_hands(ShowOfHands((9, 1, 4, 17)))
    navigator.reveal()
    camera.take("hands", decks.lecture)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("images"))
    parser.add_argument("--size", type=int, nargs=2, default=(1366, 768))
    parser.add_argument("--theme", choices=("light", "dark"), default="light")
    parser.add_argument("--questions", type=Path, help="fewer for the Benchmark page, for speed")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["RELSIM_HOME"] = home
        window = launch([])
        theme.apply(options.theme)
        window.resize(*options.size)
        camera = Camera(window, options.out)
        solve(camera, window)
        sources(camera, window)
        completion(camera, window)
        words(camera, window)
        practice(camera, window)
        benchmarks(camera, window, options.questions)
        lecture(camera, window)
        window.tasks.close()


if __name__ == "__main__":
    main()
