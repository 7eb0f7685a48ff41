import multiprocessing
from pathlib import Path

import pytest
from PySide6.QtWidgets import QInputDialog, QMessageBox

from relsim_core.evidence.index import simple_wikipedia
from relsim_core.evidence.saved import SavedSource, save_source, saved_sources
from relsim_gui.sources import dialogs
from relsim_gui.sources.server_dialog import ServerDialog
from relsim_gui.sources.source_menu import last_source
from relsim_gui.window import MainWindow
from support.corpora import WIKI_DUMP, WORKED_PHRASES, sentences_with
from support.servers import HANG, Answer, Server, WikipediaServer


@pytest.fixture
def page(user):
    page = user.window.pages.open("Sources")
    user.wait()
    return page


@pytest.fixture
def wikipedia(monkeypatch):
    monkeypatch.setenv("RELSIM_CONTACT", "tester@example.org")
    with WikipediaServer(sentences_with(WORKED_PHRASES)) as server:
        yield server


def answer(user, text):
    (box,) = [each for each in user.window.findChildren(QMessageBox) if each.isVisible()]
    user.click(next(button for button in box.buttons() if button.text().replace("&", "") == text))
    user.wait()


def query(user, page, text):
    page.console.query.setText(text)
    user.click(page.console.run)
    user.wait()
    return page.console.count.text() or page.console.state.message


def test_dropped_texts_are_indexed_added_to_and_deleted(user, page, tmp_path, monkeypatch):
    (texts := tmp_path / "Field notes").mkdir()
    (texts / "a.txt").write_text("Zorbs, it seems, glow.")
    (texts / "<b>.bin").write_bytes(bytes(range(256)))
    user.window.files.open(texts)
    user.wait()
    (saved,) = saved_sources()
    assert "“Field notes” holds 7 tokens from 1 file" in page.jobs.outcome.text()
    assert page.skipped.isVisible()
    assert user.texts(page.skipped, 0) == ["<b>.bin"]
    user.click(page.details.use)
    user.wait()

    (tmp_path / "more.txt").write_text("Zorbs glow.")
    monkeypatch.setattr(dialogs, "choose_texts", lambda *_, **__: [tmp_path / "more.txt"])
    user.click(page.details.add_files)
    user.wait()
    assert "from 2 files" in page.details.contents.text()
    assert len(user.window.workspace.engine.source.files) == 3
    assert query(user, page, "zorbs * * * * glow") == "2 occurrences in the index “Field notes”."
    assert user.texts(page.console.contexts, 0) == ["Zorbs, it seems, glow."]

    user.click(page.details.remove)
    answer(user, "Remove, and delete the index")
    assert (saved_sources(), Path(saved.address).exists()) == ([], False)
    assert len(list(texts.iterdir())) == 2
    assert user.window.workspace.engine.source_name == "bundled"


def test_a_users_own_index_is_renamed_remembered_and_never_deleted(user, page, worked_folder):
    page.open_files([worked_folder / "index"])
    user.click(page.details.rename)
    dialog = page.findChild(QInputDialog)
    dialog.setTextValue("Cats & birds")
    dialog.accept()
    menu = user.window.menus.sources
    menu.aboutToShow.emit()
    next(each for each in menu.actions() if "Cats && birds" in each.text()).trigger()
    user.wait()
    assert "the index “Cats & birds”" in user.window.status.source.text()
    assert last_source().name == "Cats & birds"
    user.click(page.details.remove)
    assert len(page.findChild(QMessageBox).buttons()) == 2
    answer(user, "Remove")
    assert (saved_sources(), last_source()) == ([], None)
    assert (worked_folder / "index" / "manifest.json").exists()


def test_one_click_fetches_a_dump_and_cancel_stops_it(user, page, monkeypatch):
    with Server() as server:
        monkeypatch.setenv(simple_wikipedia.ADDRESS_VARIABLE, server.url)
        server.fail(HANG)
        user.click(page.fetch)
        user.wait_until(lambda: server.requests)
        user.click(page.jobs.cancel)
        assert "Cancelled" in page.jobs.outcome.text()
        server.fail(Answer(WIKI_DUMP))
        user.click(page.fetch)
        user.wait()
    assert [each.name for each in saved_sources()] == ["Simple English Wikipedia"]
    assert query(user, page, "is a large").startswith("2 occurrences")
    assert not multiprocessing.active_children()


def test_one_question_is_compared_and_its_queries_are_logged(user, page, worked_folder):
    page.open_files([worked_folder / "index"])
    user.window.workspace.use_preset("paper")
    user.wait()
    page.tabs.setCurrentWidget(comparison := page.comparison)
    assert comparison.question.text().startswith(f"{user.verdict.question.stem} :: ")
    comparison.question.setText("ostrich:bird :: tiger:animal, lion:cat")
    user.click(page.log.clear)
    user.click(comparison.run)
    user.wait()
    assert [each.title for each in comparison.table.rows.columns[1:]] == ["Bundled pack", "index"]
    assert user.texts(comparison.table, 1)[2].endswith("the pick")
    page.log.refresh()
    rows = [user.texts(page.log.table, n) for n, each in enumerate(page.log.table.rows.rows)]
    assert ["lion is a large", "10", "asked"] in [[q, count, state] for q, count, _, state in rows]
    assert "shared" in [row[3] for row in rows]
    assert "1,064" in page.log.tally.text()


def test_the_console_says_why_a_query_has_no_count(user, page):
    assert "needs at least one word" in query(user, page, "* *")
    assert "more than the bundled pack can answer" in query(user, page, "a b c d e f g h i")


def test_a_server_is_tested_and_added_and_no_word_goes_without_consent(user, page, wikipedia):
    user.click(page.add_server)
    dialog = page.findChild(ServerDialog)
    dialog.url.setText(wikipedia.url.replace("//", "//me:secret@"))
    user.click(dialog.add)
    user.wait()
    assert ("password" in dialog.outcome.text(), saved_sources()) == (True, [])
    dialog.url.setText(f"{wikipedia.url}/w/api.php")
    user.click(dialog.test)
    user.wait()
    assert dialog.outcome.property("tone") == "good"
    user.click(dialog.add)
    user.wait()
    assert "Your words are sent to 127.0.0.1" in page.details.contents.text()

    sent = len(wikipedia.requests)
    query(user, page, "lion is a large")
    answer(user, "Cancel")
    user.click(page.details.use)
    user.wait()
    answer(user, "Cancel")
    assert user.window.workspace.engine.source_name == "bundled"
    assert len(wikipedia.requests) == sent
    query(user, page, "lion is a large")
    answer(user, "Send my words")
    assert page.console.count.text().startswith("10 pages")
    query(user, page, "lion is a large")
    assert user.window.workspace.query_log.records[0].state == "cached"


def test_a_server_that_the_window_starts_with_is_asked_about_first(qtbot, _themed, wikipedia):
    window = MainWindow(save_source(SavedSource("Wiki", wikipedia.spec)))
    qtbot.addWidget(window)
    window.show()
    qtbot.waitUntil(lambda: window.workspace.consent.box is not None, timeout=30_000)
    assert window.workspace.engine is None
    window.workspace.consent.box.reject()
    qtbot.waitUntil(lambda: window.solve_page.verdict is not None, timeout=30_000)
    assert (window.workspace.engine.source_name, wikipedia.requests) == ("bundled", [])
    window.close()
    assert window.tasks.join(30)
