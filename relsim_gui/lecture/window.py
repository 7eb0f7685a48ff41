"""The projector's window, which takes the keys of a keyboard or a clicker."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QResizeEvent, QScreen
from PySide6.QtWidgets import QWidget

from relsim_core.documents.decks import QuestionSlide, SentenceSlide, ViewSlide
from relsim_core.documents.decks.slides import MAX_SLIDES
from relsim_gui.deck_draft import Draft
from relsim_gui.lecture.navigator import Navigator
from relsim_gui.lecture.notes import NotesWindow
from relsim_gui.lecture.sentence_entry import SentenceEntry
from relsim_gui.lecture.slide_widget import SlideWidget
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.layouts import column

_LOOK_AHEAD_MILLISECONDS = 200
_Key = Qt.Key
_FORWARD = _Key.Key_PageDown, _Key.Key_Right, _Key.Key_Down, _Key.Key_Space
_BACK = _Key.Key_PageUp, _Key.Key_Left, _Key.Key_Up, _Key.Key_Backspace


class LectureWindow(QWidget):
    """There is one for all lectures, so that the pages behind live views are built only once."""

    def __init__(self, tasks: Tasks, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Lecture")
        self._main = parent
        self.navigator = navigator = Navigator(self)
        self.slide_widget = SlideWidget(tasks)
        self.setLayout(column(self.slide_widget))
        self.entry = SentenceEntry(self)
        self.notes = NotesWindow(navigator, self)
        self._key_actions: dict[int, Callable[[], object]] = {
            **dict.fromkeys(
                (*_FORWARD, _Key.Key_Return, _Key.Key_Enter), partial(navigator.move, 1)
            ),
            **dict.fromkeys(_BACK, partial(navigator.move, -1)),
            **dict.fromkeys((_Key.Key_B, _Key.Key_Period), navigator.toggle_blank),
            **{_Key.Key_1 + place: partial(navigator.choose_number, place) for place in range(9)},
            _Key.Key_Home: partial(navigator.go_to, 0),
            _Key.Key_End: partial(navigator.go_to, MAX_SLIDES),
            _Key.Key_Tab: partial(navigator.turn, 1),
            _Key.Key_Backtab: partial(navigator.turn, -1),
            _Key.Key_L: navigator.toggle_live,
            _Key.Key_T: self._ask_for_sentence,
            _Key.Key_N: lambda: self.notes.setVisible(not self.notes.isVisible()),
            _Key.Key_S: self._swap_screens,
            _Key.Key_F5: self.showFullScreen,
            _Key.Key_Escape: self.close,
        }
        for slide_widget in self.slide_widget, self.notes.slide_widget:
            slide_widget.chosen.connect(navigator.choose)
            slide_widget.clicked.connect(self._click)
        self.notes.pressed.connect(self.keyPressEvent)
        self.entry.typed.connect(navigator.show_typed)
        self.entry.closed.connect(self.setFocus)
        navigator.changed.connect(self._follow)

    def begin(self, draft: Draft, place: int) -> None:
        self.close()
        self.navigator.start(draft, place)
        self.navigator.go_to(place)
        self.notes.restart_clock()
        self._assign_screens(self._main.screen())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # The main window's Esc and F5 must not take a clicker's keys.
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if key in _FORWARD + _BACK:
                self.navigator.go_to(self.navigator.place + (1 if key in _FORWARD else -1))
        elif act := self._key_actions.get(key):
            act()

    def focusNextPrevChild(self, next: bool) -> bool:
        if self.entry.isVisible():  # Otherwise Tab is a key of the lecture.
            (self.entry.pair if self.entry.sentence.hasFocus() else self.entry.sentence).setFocus()
        return self.entry.isVisible()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.entry.fit(self.width(), self.height(), self.slide_widget.scale)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            self.navigator.stop()
            self.entry.hide()
            self.notes.close()
            self._main.activateWindow()

    def _follow(self) -> None:
        navigator = self.navigator
        self.slide_widget.show_state(
            None if navigator.is_blank else navigator.state, navigator.wants_live
        )
        QTimer.singleShot(_LOOK_AHEAD_MILLISECONDS, self, self._look_ahead)

    def _look_ahead(self) -> None:
        """So that the audience does not watch the next live view load."""
        later, live = self.navigator.deck.slides[self.navigator.place :], self.slide_widget.live
        views = [slide for slide in later if isinstance(slide, ViewSlide) and not slide.picture]
        if views and self.isVisible() and not (live and live.isVisible()):
            self.slide_widget.compute(views[0])

    def _click(self, button: Qt.MouseButton) -> None:
        self.navigator.move(1 if button == Qt.MouseButton.LeftButton else -1)

    def _ask_for_sentence(self) -> None:
        match slide := self.navigator.state.slide:
            case QuestionSlide():
                self.entry.ask(str(slide.question.stem))
            case SentenceSlide():
                self.entry.ask(str(slide.pair))
            case _:
                self.entry.ask("")
        self.activateWindow()

    def _swap_screens(self) -> None:
        self._assign_screens(self.screen())

    def _assign_screens(self, own: QScreen) -> None:
        """With two screens, the notes take the lecturer's own and the slides the other."""
        others = [each for each in QGuiApplication.screens() if each is not own]
        if others:
            _fill(self.notes, own)
        _fill(self, others[0] if others else own)
        self.activateWindow()
        self.setFocus()


def _fill(window: QWidget, screen: QScreen) -> None:
    window.hide()
    window.setScreen(screen)
    window.setGeometry(screen.geometry())
    window.showFullScreen()
