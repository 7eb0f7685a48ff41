"""The projector's window, which takes the keys of a keyboard or a clicker."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QResizeEvent, QScreen
from PySide6.QtWidgets import QWidget

from relsim_core.documents.decks import QuestionSlide, SentenceSlide
from relsim_gui.lecture.course import Course
from relsim_gui.lecture.notes import NotesWindow
from relsim_gui.lecture.sentence_entry import SentenceEntry
from relsim_gui.lecture.stage import Stage
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.layouts import column

_Key = Qt.Key
_FORWARD = _Key.Key_PageDown, _Key.Key_Right, _Key.Key_Down, _Key.Key_Space
_BACK = _Key.Key_PageUp, _Key.Key_Left, _Key.Key_Up, _Key.Key_Backspace


class LectureWindow(QWidget):
    ended = Signal()

    def __init__(self, course: Course, tasks: Tasks, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(course.deck.title or "Lecture")
        self.course, self._tasks = course, tasks
        course.setParent(self)
        self.stage = Stage(tasks)
        self.setLayout(column(self.stage))
        self.entry = SentenceEntry(self)
        self.notes = NotesWindow(course, self)
        self._own_screen = parent.screen()
        self._acts: dict[int, Callable[[], object]] = {
            **dict.fromkeys((*_FORWARD, _Key.Key_Return, _Key.Key_Enter), partial(course.move, 1)),
            **dict.fromkeys(_BACK, partial(course.move, -1)),
            **dict.fromkeys((_Key.Key_B, _Key.Key_Period), course.toggle_blank),
            **{_Key.Key_1 + place: partial(course.choose_number, place) for place in range(9)},
            _Key.Key_Home: partial(course.go_to, 0),
            _Key.Key_End: partial(course.go_to, len(course.deck.slides)),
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

    def begin(self) -> None:
        """With two screens, the slides take the one that the main window is not on."""
        others = [each for each in QGuiApplication.screens() if each is not self._own_screen]
        if others:
            _fill(self.notes, self._own_screen)
        _fill(self, others[0] if others else self._own_screen)
        self.activateWindow()
        self.setFocus()
        self._follow()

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
        self.notes.close()
        self.ended.emit()

    def _follow(self) -> None:
        course = self.course
        self.stage.show_scene(None if course.is_blank else course.scene, course.wants_live)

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
        if len(QGuiApplication.screens()) > 1:
            self._own_screen = self.screen()
            self.begin()


def _fill(window: QWidget, screen: QScreen) -> None:
    window.hide()
    window.setScreen(screen)
    window.setGeometry(screen.geometry())
    window.showFullScreen()
