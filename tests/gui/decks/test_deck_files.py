"""Two windows on one deck, and unsaved work beside a deck that was asked for."""

import pytest
from PySide6.QtWidgets import QMessageBox

from relsim_core.documents.decks import Deck, TextSlide, read_deck, write_deck
from relsim_core.documents.decks.versions import DeckVersion
from relsim_gui.decks.conflict import Remedy
from relsim_gui.decks.recovery import Recovery


def deck_of(titles):
    return Deck("", tuple(map(TextSlide, titles)))


def titles_in(path):
    return "".join(slide.title for slide in read_deck(path).slides)


@pytest.fixture
def overtaken(lecturer, path):
    """This window has added “x” to “ab”, and another has saved “aby” since."""
    write_deck(deck_of("ab"), path)
    lecturer.open(path)
    lecturer.decks.draft.add([TextSlide("x")])
    write_deck(deck_of("aby"), path)
    return lecturer


@pytest.fixture
def crashed(path):
    """A window ended with “abx”, which it had made from the file's “ab”."""
    recovery = Recovery()
    recovery.prepare(path, DeckVersion.write(deck_of("ab"), path).digest)
    write_deck(deck_of("abx"), recovery.path)
    del recovery  # Frees its lock.


def test_another_windows_save_is_noticed_and_both_versions_are_kept(overtaken, answers, path):
    overtaken.user.wait_until(lambda: "changed by another window" in overtaken.notice)
    assert overtaken.page.save_status.text().startswith("Changed on disk")
    answers += [Remedy.CANCEL.value, Remedy.KEEP_BOTH.value]
    assert not overtaken.decks.file.save()
    assert overtaken.decks.file.save()
    assert (titles_in(path), titles_in(path.with_name("talk (2).relsim"))) == ("aby", "axb")


def test_the_two_versions_can_be_merged_and_saved(overtaken, answers, path):
    answers.append(Remedy.MERGE.value)
    assert not overtaken.decks.file.save()
    overtaken.user.wait()
    assert overtaken.decks.file.save()
    assert titles_in(path) == "axby"


def test_closing_does_not_overwrite_another_windows_save(overtaken, answers, path):
    answers += [QMessageBox.StandardButton.Save, Remedy.CANCEL.value]
    assert not overtaken.window.close()
    assert titles_in(path) == "aby"


def test_a_windows_own_saves_are_no_conflict(lecturer, path, qtbot):
    for _ in range(2):
        lecturer.decks.adder.add_text()
        assert lecturer.decks.file.save_to(path)
        qtbot.wait(50)
        lecturer.user.wait()
    assert not lecturer.notice


@pytest.mark.usefixtures("crashed")
def test_a_named_deck_is_shown_and_unsaved_work_waits_to_be_asked_for(begin, path):
    write_deck(deck_of("other"), named := path.with_name("other.relsim"))
    lecturer = begin("bundled", "paper", named)
    assert (lecturer.headings, lecturer.decks.file.path) == (list("other"), named)
    assert "unsaved changes to talk.relsim" in lecturer.notice
    lecturer.decks.recover()
    lecturer.user.wait()
    assert lecturer.decks.file.save()
    assert titles_in(path) == "abx"


@pytest.mark.usefixtures("crashed")
def test_recovered_work_does_not_overwrite_a_file_that_was_saved_since(begin, answers, path):
    write_deck(deck_of("aby"), path)
    lecturer = begin("bundled", "paper")
    answers.append(Remedy.KEEP_BOTH.value)
    assert lecturer.decks.file.save()
    assert (titles_in(path), titles_in(lecturer.decks.file.path)) == ("aby", "abx")
