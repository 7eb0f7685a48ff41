import sys
import threading

import pytest
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox

from relsim_gui.decks import deck_file
from relsim_gui.widgets import heat

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def errors(worked, monkeypatch):
    for module in sys, threading:
        monkeypatch.setattr(module, "excepthook", module.excepthook)  # To be put back.
    worked.window.errors.install_hooks()
    return worked.window.errors


def bug(*_):
    raise ZeroDivisionError("a <b>bug</b>")


def in_the_event_loop(action):
    """As for a user: called from the test itself, PySide would hand the error back to it."""
    loop = QEventLoop()
    QTimer.singleShot(0, action)
    QTimer.singleShot(50, loop.quit)
    loop.exec()


def open_dialogs(user):
    return [each for each in user.window.findChildren(QDialog) if each.isVisible()]


def test_an_error_in_a_slot_gives_a_log_to_copy_and_loses_no_work(worked, errors, monkeypatch):
    decks, stem = worked.window.decks, worked.entry.fields.stem
    worked.press("Ctrl+D")
    worked.wait()
    stem.setText("half : typed")
    with monkeypatch.context() as broken:
        broken.setattr(worked.entry.fields, "question", bug)
        in_the_event_loop(worked.entry.solve.click)
    worked.wait_until(lambda: open_dialogs(worked) == [errors.dialog])
    worked.click(errors.dialog.copy)
    copied = QApplication.clipboard().text()
    assert copied.startswith("RelSim Explorer 0.")
    assert "in submit" in copied and "ZeroDivisionError: a <b>bug</b>" in copied
    assert (stem.text(), len(decks.draft.deck.slides)) == ("half : typed", 1)
    assert decks.file.is_modified
    worked.solve("tiger:cat", "ostrich:bird")
    assert worked.verdict.question.stem.first == "tiger"
    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.Discard)
    assert worked.window.close()


def test_an_error_on_a_worker_is_logged_and_ends_its_task(worked, errors, gate):
    gate.failing_word, gate.error = "lion", ZeroDivisionError("a bug")
    worked.solve("ostrich:bird", "lion:cat")
    assert "ZeroDivisionError: a bug" in worked.results.banner.message.text()
    assert worked.verdict is None
    assert open_dialogs(worked) == [errors.dialog]
    assert "raise self.error" in errors.dialog.log.toPlainText()
    assert worked.entry.fields.stem.text() == "ostrich : bird"


def test_an_error_in_showing_a_result_does_not_leave_the_window_busy(worked, errors):
    worked.window.tasks.start("owner", "Working", lambda _: None, bug, bug)
    worked.wait_until(lambda: open_dialogs(worked))
    assert not worked.entry.cancel.isEnabled()


def test_an_error_in_every_repaint_opens_the_dialog_once(worked, errors, monkeypatch):
    status = worked.window.status.activity
    with monkeypatch.context() as broken:
        broken.setattr(heat, "QLinearGradient", bug)
        in_the_event_loop(worked.window.update)
        worked.wait_until(lambda: open_dialogs(worked) == [errors.dialog])
        errors.dialog.hide()
        for _ in range(3):
            in_the_event_loop(worked.window.update)
        worked.wait_until(lambda: "came again" in status.text())
    assert not open_dialogs(worked)
    assert errors.dialog.log.toPlainText().count("Traceback") == 1


def test_an_error_in_saving_keeps_the_window_and_the_deck(worked, errors, monkeypatch):
    worked.press("Ctrl+D")
    worked.wait()
    answers = [QMessageBox.StandardButton.Discard, QMessageBox.StandardButton.Save]
    monkeypatch.setattr(QMessageBox, "exec", lambda _: answers.pop())
    monkeypatch.setattr(deck_file, "file_to_save", bug)
    in_the_event_loop(worked.window.close)
    worked.wait_until(lambda: open_dialogs(worked) == [errors.dialog])
    assert worked.window.isVisible() and worked.window.decks.file.is_modified
    assert worked.window.close()
