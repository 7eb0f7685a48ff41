import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

Button = QMessageBox.StandardButton


class Lecturer:
    def __init__(self, user):
        self.user, self.qtbot, self.window = user, user.qtbot, user.window
        self.decks = user.window.decks

    @property
    def page(self):
        return self.window.pages.open("Deck")

    @property
    def headings(self):
        return [slide.heading for slide in self.decks.draft.deck.slides]

    @property
    def notice(self):
        return self.window.notice.message.text()

    @property
    def screen(self):
        """All the text on the projector."""
        self.decks.lecture.slide_widget.grab()
        return self.decks.lecture.slide_widget.accessibleDescription()

    def add(self, text):
        self.decks.adder.add_pasted(text)
        self.user.wait()

    def open(self, path):
        self.decks.open(path)
        self.user.wait()

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            self.qtbot.keyClick(self.decks.lecture, key, modifier)

    def type(self, text):
        """Into the lecture's open box. A return stands for Enter."""
        lecture = self.decks.lecture
        for key in text:
            window = lecture.notes if lecture.notes.isVisible() else lecture
            self.qtbot.keyClicks(window.focusWidget(), key)
        self.user.wait()


@pytest.fixture
def answers(monkeypatch):
    """What the lecturer says to each coming question about unsaved work."""
    waiting = []
    monkeypatch.setattr(QMessageBox, "exec", lambda _: (waiting or [Button.Discard]).pop(0))
    return waiting


@pytest.fixture
def begin(start, answers):
    return lambda *arguments: Lecturer(start(*arguments))


@pytest.fixture
def lecturer(begin, worked_folder):
    return begin(worked_folder / "index", "paper")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "talk.relsim"
