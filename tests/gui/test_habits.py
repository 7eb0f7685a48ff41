from collections import Counter

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCompleter,
    QMenu,
    QSplitter,
    QTabBar,
)

from relsim_core import Pair
from relsim_core.storage import folders
from relsim_gui import preferences
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.window import keyboard
from relsim_gui.window.exporter import exportable_in
from relsim_gui.window.help_dialog import HelpDialog

QUESTIONS = "oar:boat :: pedal:bike\n\nhot:cold :: up:down\n"


def drop(user, receiver, place, mime):
    keys, actions = Qt.KeyboardModifier(0), Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    event = QDropEvent(place, actions, mime, Qt.MouseButton.LeftButton, keys)
    receiver(event)
    QApplication.processEvents()
    user.wait()
    assert event.dropAction() == Qt.DropAction.CopyAction


def has_name(widget):
    is_labelled = isinstance(widget, QAbstractButton) and any(map(str.isalpha, widget.text()))
    return widget.accessibleName() or is_labelled or isinstance(widget, QTabBar)


def views_of(user, page):
    """Turns to each tab of the page in turn."""
    yield
    for tabs in page.findChildren(QTabBar):
        for place in range(tabs.count() if tabs.isVisible() else 0):
            tabs.setCurrentIndex(place)
            user.wait()
            yield


def test_every_page_fits_a_small_screen_and_names_what_it_shows(user):
    window, faults = user.window, set()
    window.resize(1024, 700)
    for number, title in enumerate(window.pages.titles, 1):
        user.press(f"Ctrl+{number}")
        user.wait()
        assert window.pages.title == title
        page = window.pages.current
        for _ in views_of(user, page):
            least = page.minimumSizeHint()
            if least.width() > window.pages.width() or least.height() > window.pages.height():
                faults.add(f"{title} needs {least.toTuple()}")
            faults.update(
                f"{title}: a {type(each).__name__} in a {type(each.parent()).__name__} has no name"
                for each in (*keyboard.tab_stops_in(window), *exportable_in(page))
                if not has_name(each)
            )
            faults.update(
                f"{title}: an empty {type(each.widget(1)).__name__} says nothing"
                for each in page.findChildren(EmptyState)
                if each.isVisible() and not each.currentIndex() and not each.message
            )
        keys = Counter(
            [each.key().toString() for each in page.findChildren(QShortcut)]
            + [each.shortcut().toString() for each in window.findChildren(QAction)]
        )
        faults.update(f"{title}: {key} is taken twice" for key in keys if key and keys[key] > 1)
    assert window.page_bar.layout().minimumSize().width() <= window.width() == 1024
    assert not faults, "\n".join(sorted(faults))


def test_keys_lead_to_each_panel_and_back_to_the_first_field(user):
    visited = set()
    for _ in range(12):
        user.press("F6")
        visited.add(user.window.focusWidget())
    assert {user.results.scores.table, user.lists.examples.table} <= visited
    user.press("Ctrl+L")
    assert user.window.focusWidget() is user.entry.fields.stem


def test_a_word_is_completed_without_submitting_the_question(user):
    field, before = user.entry.fields.stem, user.verdict
    field.clear()
    field.setFocus()
    user.qtbot.keyClicks(field, "saw : carpen")
    offered = field.findChild(QCompleter).popup()
    user.qtbot.keyClick(offered, Qt.Key.Key_Down)
    user.qtbot.keyClick(offered, Qt.Key.Key_Return)
    user.wait()
    assert (field.text(), offered.isVisible()) == ("saw : carpenter", False)
    assert user.verdict is before


def test_escape_closes_the_offered_words(user):
    field = user.entry.fields.stem
    field.clear()
    field.setFocus()
    user.qtbot.keyClicks(field, "carpen")
    offered = field.findChild(QCompleter).popup()
    assert offered.isVisible()
    user.qtbot.keyClick(offered, Qt.Key.Key_Escape)
    assert (field.text(), offered.isVisible()) == ("carpen", False)


def test_a_dropped_file_is_opened_and_is_recent_in_the_next_run(start, tmp_path):
    user, mime = start(), QMimeData()
    (file := tmp_path / "R&D quiz.txt").write_text(QUESTIONS)
    mime.setUrls([QUrl.fromLocalFile(str(file))])
    over_a_field = user.entry.fields.stem.mapTo(user.window, QPoint(5, 5))
    drop(user, lambda e: QApplication.sendEvent(user.window.windowHandle(), e), over_a_field, mime)
    assert user.verdict.question.stem == Pair("oar", "boat")
    user.window.close()

    user = start()
    recent = user.window.menus.recent
    recent.aboutToShow.emit()
    assert recent.actions()[0].text().startswith("R&&D quiz.txt")
    recent.actions()[0].trigger()
    user.wait()
    assert len(user.lists.opened.questions) == 2
    file.unlink()
    recent.actions()[0].trigger()
    assert "does not exist" in user.window.notice.message.text()


def test_dropped_text_is_solved(user):
    (mime := QMimeData()).setText("hot:cold :: up:down")
    drop(user, user.window.dropEvent, QPoint(600, 100), mime)
    assert user.verdict.question.stem == Pair("hot", "cold")


def test_the_layout_is_remembered_until_it_is_reset(start):
    user = start()
    divider = user.page.findChild(QSplitter)
    first = divider.sizes()
    divider.moveSplitter(first[0] + 60, 1)
    moved = divider.sizes()
    user.qtbot.wait(400)
    user.window.close()
    user = start()
    divider = user.page.findChild(QSplitter)
    assert divider.sizes() == pytest.approx(moved, abs=2)
    user.window.menus.reset_layout()
    assert divider.sizes() == pytest.approx(first, abs=2) != moved


@pytest.mark.parametrize(
    "content", [b"\xff\x00[[", b'[General]\nrecent=7\ntheme="[1,"\n', b'[General]\nrecent="[1]"\n']
)
def test_damaged_preferences_give_the_defaults(qapp, content):
    folders.settings_folder().mkdir(parents=True)
    (folders.settings_folder() / "window-1.ini").write_bytes(content)
    assert (preferences.recent_files(), preferences.recall("theme", "system")) == ([], "system")


def test_help_explains_a_term_and_lists_the_menus_keys(user):
    user.press("F1")
    dialog = user.window.findChild(HelpDialog)
    user.qtbot.keyClicks(dialog.search, "mutual")
    assert dialog.terms.toPlainText().split()[0] == "PPMI"
    actions = [each for menu in user.window.findChildren(QMenu) for each in menu.actions()]
    assert all(each.shortcut().toString() in dialog.keys.toPlainText() for each in actions)
