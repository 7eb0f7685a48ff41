import subprocess
import sys
import threading

from relsim_core import Pair
from relsim_gui.solve.scores import FIRST_SYMMETRY_COLUMN as T1
from relsim_gui.tasks import Tasks

CLOSING_IN_MID_SEARCH = """
import sys, threading
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from relsim_core.evidence.pack.source import Pack
from relsim_gui.app import main

searching = threading.Event()
Pack.joins = lambda *_: (searching.set(), threading.Event().wait())
application, timer = QApplication([]), QTimer(interval=10)
timer.timeout.connect(lambda: searching.is_set() and application.closeAllWindows())
timer.start()
sys.exit(main([]))
"""


def hold_a_search(user, gate):
    gate.held_word = "zebra"
    user.type("zebra:horse", "lion:cat")
    user.wait_until(gate.reached.is_set)


def let_it_finish(user, gate, qapp):
    gate.opened.set()
    assert user.window.tasks.join(30)
    qapp.processEvents()


def test_escape_cancels_without_waiting_for_the_search(worked, gate, qapp):
    assert not worked.entry.cancel.isEnabled()
    hold_a_search(worked, gate)
    assert worked.entry.cancel.isEnabled()
    assert "Esc cancels" in worked.window.status.activity.text()
    worked.press("Esc")
    assert worked.results.banner.headline.text() == "Cancelled"
    let_it_finish(worked, gate, qapp)
    assert worked.verdict is None
    worked.click(worked.entry.solve)
    worked.wait()
    assert worked.verdict.question.stem == Pair("zebra", "horse")


def test_a_late_search_does_not_replace_a_newer_verdict(worked, gate, qapp):
    hold_a_search(worked, gate)
    worked.solve("tiger:cat", "ostrich:bird")
    let_it_finish(worked, gate, qapp)
    assert worked.verdict.question.stem == Pair("tiger", "cat")


def test_a_result_that_ignores_cancelling_is_thrown_away(qtbot, qapp):
    tasks, release, seen = Tasks(), threading.Event(), []
    began = threading.Event()
    tasks.start("owner", "Old", lambda _: began.set() or release.wait(30), seen.append, seen.append)
    qtbot.waitUntil(began.is_set)
    tasks.start("owner", "New", lambda _: "new", seen.append, seen.append)
    qtbot.waitUntil(lambda: bool(seen))
    release.set()
    assert tasks.join(30)
    qapp.processEvents()
    assert seen == ["new"]


def test_a_failing_source_shows_failed_cells_and_no_pick(worked, gate):
    gate.failing_word = "tiger"
    worked.solve("ostrich:bird", "lion:cat", "tiger:animal")
    results = worked.results
    assert set(worked.texts(results.scores.table, 1)[T1 : T1 + 4]) == {"failed"}
    assert worked.texts(results.answer.table, 1)[-1] == "failed"
    assert not results.banner.teaching.isVisible()
    assert worked.texts(results.scores.table, 0)[T1] == "0.4"
    assert results.banner.badge.text() == "No pick"
    assert "The disk has gone." in results.banner.notes.toPlainText()
    assert ", 0 failed" not in worked.window.status.queries.text()
    worked.click_cell(results.scores.table, 1, T1)
    assert "failed" in results.contributions.state.message
    assert "The disk has gone." in results.contexts.state.message


def test_closing_in_mid_search_does_not_wait_and_shows_nothing_more(worked, gate, qapp):
    before = worked.verdict
    hold_a_search(worked, gate)
    assert worked.window.close()
    assert not worked.window.tasks.join(0)
    let_it_finish(worked, gate, qapp)
    assert worked.verdict is before


def test_the_process_exits_cleanly_though_a_search_never_returns():
    ended = subprocess.run(
        [sys.executable, "-c", CLOSING_IN_MID_SEARCH], capture_output=True, text=True, timeout=60
    )
    assert (ended.returncode, ended.stderr) == (0, "")
