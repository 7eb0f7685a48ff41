"""The projector's window, which takes the keys of a keyboard or a clicker."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QResizeEvent, QScreen
from PySide6.QtWidgets import QWidget

from relsim_core.documents.decks import QuestionSlide, SentenceSlide, ViewSlide
from relsim_core.documents.decks.slides import MAX_SLIDES
from relsim_gui.deck_draft import Draft
from relsim_gui.lecture.course import Course
from relsim_gui.lecture.notes import NotesWindow
from relsim_gui.lecture.sentence_entry import SentenceEntry
from relsim_gui.lecture.stage import Stage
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
        self.course = course = Course(self)
        self.stage = Stage(tasks)
        self.setLayout(column(self.stage))
        self.entry = SentenceEntry(self)
        self.notes = NotesWindow(course, self)
        self._acts: dict[int, Callable[[], object]] = {
            **dict.fromkeys((*_FORWARD, _Key.Key_Return, _Key.Key_Enter), partial(course.move, 1)),
            **dict.fromkeys(_BACK, partial(course.move, -1)),
            **dict.fromkeys((_Key.Key_B, _Key.Key_Period), course.toggle_blank),
            **{_Key.Key_1 + place: partial(course.choose_number, place) for place in range(9)},
            _Key.Key_Home: partial(course.go_to, 0),
            _Key.Key_End: partial(course.go_to, MAX_SLIDES),
            _Key.Key_Tab: partial(course.turn, 1),
            _Key.Key_Backtab: partial(course.turn, -1),
            _Key.Key_L: course.toggle_live,
            _Key.Key_T: self._ask_for_sentence,
            _Key.Key_N: lambda: self.notes.setVisible(not self.notes.isVisible()),
            _Key.Key_S: self._swap_screens,
            _Key.Key_F5: self.showFullScreen,
            _Key.Key_Escape: self.close,
        }
        for stage in self.stage, self.notes.stage:
            stage.chosen.connect(course.choose)
            stage.clicked.connect(self._click)
        self.notes.pressed.connect(self.keyPressEvent)
        self.entry.typed.connect(course.show_typed)
        self.entry.closed.connect(self.setFocus)
        course.changed.connect(self._follow)

    def begin(self, draft: Draft, place: int) -> None:
        self.close()
        self.course.start(draft, place)
        self.course.go_to(place)
        self.notes.restart_clock()
        self._spread(self._main.screen())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # The main window's Esc and F5 must not take a clicker's keys.
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if key in _FORWARD + _BACK:
                self.course.go_to(self.course.place + (1 if key in _FORWARD else -1))
        elif act := self._acts.get(key):
            act()

    def focusNextPrevChild(self, next: bool) -> bool:
        if self.entry.isVisible():  # Otherwise Tab is a key of the lecture.
            (self.entry.pair if self.entry.sentence.hasFocus() else self.entry.sentence).setFocus()
        return self.entry.isVisible()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.entry.fit(self.width(), self.height(), self.stage.scale)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            self.course.stop()
            self.entry.hide()
            self.notes.close()
            self._main.activateWindow()

    def _follow(self) -> None:
        course = self.course
        self.stage.show_scene(None if course.is_blank else course.scene, course.wants_live)
        QTimer.singleShot(_LOOK_AHEAD_MILLISECONDS, self, self._look_ahead)

    def _look_ahead(self) -> None:
        """So that the audience does not watch the next live view load."""
        later, live = self.course.deck.slides[self.course.place :], self.stage.live
        views = [slide for slide in later if isinstance(slide, ViewSlide) and not slide.picture]
        if views and self.isVisible() and not (live and live.isVisible()):
            self.stage.compute(views[0])

    def _click(self, button: Qt.MouseButton) -> None:
        self.course.move(1 if button == Qt.MouseButton.LeftButton else -1)

    def _ask_for_sentence(self) -> None:
        match slide := self.course.scene.slide:
            case QuestionSlide():
                self.entry.ask(str(slide.question.stem))
            case SentenceSlide():
                self.entry.ask(str(slide.pair))
            case _:
                self.entry.ask("")
        self.activateWindow()

    def _swap_screens(self) -> None:
        self._spread(self.screen())

    def _spread(self, own: QScreen) -> None:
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
