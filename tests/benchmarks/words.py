"""Measures how long a slider takes to redraw the lists.

    python tests/benchmarks/words.py

Without a display, Qt's offscreen platform is used. It exits with 1 when the target is missed.
"""

import os
import statistics
import sys
import time

WORDS = ("cup", "narrow", "water")
REDRAW_SECONDS = 0.1


def seconds(action, *arguments, **options):
    began = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - began


def move_sliders():
    """From each step of each slider to the painted lists, with every model shown."""
    from PySide6.QtWidgets import QApplication

    from relsim_gui import theme
    from relsim_gui.tasks import Tasks
    from relsim_gui.words.page import WordsPage
    from relsim_gui.workspace import Workspace

    application = QApplication([])
    theme.apply()
    tasks = Tasks()
    page = WordsPage(Workspace(tasks, "bundled", "default"))
    page.models.compare_all.click()
    page.resize(1366, 700)
    page.show()

    def wait_until(condition):
        while not condition():
            if not (tasks.step or page.results.shown):
                sys.exit(page.results.lists.state.message)
            time.sleep(0.002)
            application.processEvents()

    def move(slider, step):
        slider.setValue(step)
        wait_until(lambda: page.results.shown.request.tuning == page.sliders.tuning)
        page.results.lists.repaint()

    times = {field: [] for field in page.sliders.by_field}
    for word in WORDS:
        page.open_word(word, "thing")
        for field, slider in page.sliders.by_field.items():
            page.sliders.reset.click()
            wait_until(lambda: page.results.shown and not tasks.step)
            steps = [step for step in range(slider.maximum() + 1) if step != slider.value()]
            times[field] += [seconds(move, slider, step) for step in steps]
    tasks.close()
    tasks.join(10)
    print("A slider's step to the redrawn lists")
    for field, each in times.items():
        median, longest = 1000 * statistics.median(each), 1000 * max(each)
        print(f"  {field:13} {median:5.0f} ms, longest {longest:4.0f} ms; target 100")
    return max(map(max, times.values())) <= REDRAW_SECONDS


if __name__ == "__main__":
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As in the window.
    sys.exit(not move_sliders())
