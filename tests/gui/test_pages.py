import subprocess
import sys

from PySide6.QtWidgets import QLabel

from relsim_gui import page_stack
from relsim_gui.page import Page
from relsim_gui.pages import PAGES, PageEntry

PROTOCOLS = {protocol for entry in PAGES for protocol in entry.protocols}


class NotesPage(QLabel):
    def __init__(self, workspace):
        super().__init__()

    def open_file(self, path):
        self.setText(path.read_text())
        return True


def test_each_page_follows_the_protocols_that_its_entry_names(user):
    for entry in PAGES:
        page = user.window.pages.open(entry.title)
        assert isinstance(page, Page)
        assert {each for each in PROTOCOLS if isinstance(page, each)} == set(entry.protocols)
    user.wait()


def test_one_more_entry_gives_a_page_with_a_shortcut_and_files(start, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "notes", sys.modules[__name__])
    monkeypatch.setattr(page_stack, "PAGES", (*PAGES, PageEntry("Notes", "notes:NotesPage")))
    (path := tmp_path / "notes.txt").write_text("Ask about emus.")
    user = start()
    user.press(f"Ctrl+{len(PAGES) + 1}")
    user.wait()
    user.window.files.open(path)
    assert user.window.pages.current.text() == "Ask about emus."


def imported_by(modules):
    script = f"import sys, {modules}; print(*sys.modules)"
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    return set(ended.stdout.decode().split())


def test_the_window_starts_without_the_slow_libraries():
    slow = {"scipy", "sklearn", "jinja2", "pyqtgraph", "httpx", "onnxruntime", "lemminflect"}
    assert not slow & imported_by("relsim_gui.window, relsim_gui.solve.page")


def test_the_benchmark_page_opens_without_the_libraries_that_only_a_run_needs():
    assert not {"sklearn", "scipy.stats"} & imported_by("relsim_gui.benchmark.page")
