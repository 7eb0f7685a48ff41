"""Measures a neighbour query against gensim's, and how long a slider takes to redraw the lists.

    python tests/benchmarks/words.py

Without a display, Qt's offscreen platform is used. It exits with 1 when a target is missed.
"""

import os
import random
import statistics
import sys
import time

QUERIES = 300
TOP = 10
WORDS = ("cup", "narrow", "water")
REDRAW_SECONDS = 0.1


def seconds(action, *arguments, **options):
    began = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - began


def compare_with_gensim():
    """Both hold the same vectors of the same words, and take turns."""
    from gensim.models import KeyedVectors

    from relsim_core.evidence.opening import BUNDLED, open_source
    from relsim_core.symmetric.lexicon import Lexicon
    from relsim_core.symmetric.models import WordModels

    lexicon = Lexicon(open_source(BUNDLED))
    models, entries = WordModels(lexicon), lexicon.attested(False)
    words = [lexicon.words[entry] for entry in entries]
    asked, ratios = random.Random(0).sample(words, QUERIES), []
    print(f"The {TOP} nearest of {len(words):,} words, median of {QUERIES} queries")
    for name in "default", "bag-of-words", "skip-gram":
        model = models.model(name)
        vectors = model.vectors[entries]
        keyed = KeyedVectors(vectors.shape[1])
        keyed.add_vectors(words, vectors)
        times = [
            (seconds(model.neighbours, word, TOP), seconds(keyed.most_similar, word, topn=TOP))
            for word in asked
        ]
        ours, theirs = (1000 * statistics.median(side) for side in zip(*times, strict=True))
        ratios.append(ours / theirs)
        print(f"  {name:13} {ours:5.2f} ms, gensim {theirs:5.2f} ms: {ratios[-1]:.2f}; target 1")
    return max(ratios) <= 1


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
    page.resize(1366, 700)
    page.show()

    def wait_until(condition):
        while not condition():
            if not (tasks.step or page.results.findings):
                sys.exit(page.results.listings.state.message)
            time.sleep(0.002)
            application.processEvents()

    def move(dial, step):
        dial.setValue(step)
        wait_until(lambda: page.results.findings.request.tuning == page.sliders.tuning)
        page.results.listings.repaint()

    times = {field: [] for field in page.sliders.dials}
    for word in WORDS:
        page.open_word(word, "thing")
        for field, dial in page.sliders.dials.items():
            page.sliders.reset.click()
            wait_until(lambda: page.results.findings and not tasks.step)
            steps = [step for step in range(dial.maximum() + 1) if step != dial.value()]
            times[field] += [seconds(move, dial, step) for step in steps]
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
    sys.exit(not all([compare_with_gensim(), move_sliders()]))
