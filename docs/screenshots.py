"""Takes the manual's screenshots from the real window, with settings of its own. Needs ImageMagick.

xvfb-run -a -s "-screen 0 1920x1080x24" python docs/screenshots.py
"""

import argparse
import os
import subprocess
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from relsim_gui import theme
from relsim_gui.app import launch
from relsim_gui.decks.controller import LECTURES
from relsim_gui.solve import results
from relsim_gui.sources.console import QueryConsole

LECTURE_SIZE = 1280, 720
QUESTION_SLIDE = 2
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
    window.pages.open("Solve").entry.fields.question_pasted.emit("paris:france :: rome:?")
    camera.take("completion")


def other_pages(camera, window, questions):
    for title in ("Words", "Categories"):
        window.pages.open(title)
        camera.take(title.lower())
    benchmark = window.pages.open("Benchmark")
    if questions:
        benchmark.open_questions(questions)
    camera.wait()
    benchmark.run()
    camera.take("benchmark")


def lecture(camera, window):
    decks = window.decks
    decks.open(LECTURES["Relational symmetries"])
    camera.wait()
    decks.draft.select(QUESTION_SLIDE)
    camera.wait()
    window.pages.open("Deck").steps.setCurrentIndex(2)
    camera.take("deck")
    decks.present()
    decks.lecture.showNormal()
    decks.lecture.resize(*LECTURE_SIZE)
    decks.lecture.navigator.go_to(QUESTION_SLIDE)
    for _ in range(3):
        decks.lecture.navigator.move(1)
    camera.take("lecture", decks.lecture)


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
        other_pages(camera, window, options.questions)
        lecture(camera, window)
        window.tasks.close()


if __name__ == "__main__":
    main()
