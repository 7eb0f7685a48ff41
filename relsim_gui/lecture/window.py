"""The projector's window, which takes the keys of a keyboard or a clicker."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QScreen
from PySide6.QtWidgets import QWidget

from relsim_core.documents.decks import ViewSlide
from relsim_core.documents.decks.deck import MAX_SLIDES
from relsim_gui.deck_draft import Draft
from relsim_gui.lecture import screens
from relsim_gui.lecture.audience import Audience
from relsim_gui.lecture.navigator import Navigator
from relsim_gui.lecture.notes import NotesWindow
from relsim_gui.lecture.slide_widget import SlideWidget
from relsim_gui.widgets.layouts import column
from relsim_gui.workspace import Workspace

_LOOK_AHEAD_MILLISECONDS = 200
_Key = Qt.Key
_FORWARD = _Key.Key_PageDown, _Key.Key_Right, _Key.Key_Down, _Key.Key_Space
_BACK = _Key.Key_PageUp, _Key.Key_Left, _Key.Key_Up, _Key.Key_Backspace
_ONE_SCREEN = "There is one screen, so the room would see the notes. Shift+N shows them anyway."
_SWAPPED = "The screens are swapped. N shows the notes on the other one."


class LectureWindow(QWidget):
    """There is one for all lectures, so that the pages behind live views are built only once."""

    uncovering = Signal()
    """The lecture is ending on the main window's screen, which the room may be watching."""

    def __init__(self, workspace: Workspace, deck: Draft, parent: QWidget) -> None:
        """A slide from the room can be kept in `deck`."""
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Lecture")
        self._main = parent
        self.navigator = navigator = Navigator(workspace.tasks, self)
        self.slide_widget = SlideWidget(workspace.tasks)
        layout = column(self.slide_widget, gap=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.notes = NotesWindow(navigator, self)
        self.audience = audience = Audience(navigator, workspace, deck, self, self.notes)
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
            _Key.Key_A: audience.ask_for_question,
            _Key.Key_H: audience.ask_for_hands,
            _Key.Key_K: audience.keep_slide,
            _Key.Key_T: audience.ask_for_sentence,
            _Key.Key_R: navigator.reveal,
            _Key.Key_L: navigator.toggle_live,
            _Key.Key_N: self._toggle_notes,
            _Key.Key_S: self._swap_screens,
            _Key.Key_F5: self.showFullScreen,
            _Key.Key_Escape: self._escape,
        }
        for slide_widget in self.slide_widget, self.notes.slide_widget:
            slide_widget.chosen.connect(navigator.choose)
            slide_widget.clicked.connect(self._click)
        self.notes.pressed.connect(self.keyPressEvent)
        navigator.changed.connect(self._follow)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        for changed in application.screenAdded, application.screenRemoved:
            changed.connect(self._hide_notes)
        for screen in application.screens():
            screen.geometryChanged.connect(self._hide_notes)

    def begin(self, draft: Draft, place: int) -> None:
        self.close()
        self.navigator.start(draft, place)
        self.navigator.go_to(place)
        self.notes.restart_clock()
        own = self._main.screen()
        projector = screens.screen_apart_from(own)
        if projector:
            screens.fill(self.notes, own)
        self._project(projector or own)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # The main window's Esc and F5 must not take a clicker's keys.
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = event.key(), event.modifiers()
        if self.audience.takes(event):
            return
        if modifiers & Qt.KeyboardModifier.ControlModifier:
            if key in _FORWARD + _BACK:
                self.navigator.go_to(self.navigator.place + (1 if key in _FORWARD else -1))
        elif key == _Key.Key_N and modifiers & Qt.KeyboardModifier.ShiftModifier:
            self._toggle_notes(even_on_one_screen=True)
        elif act := self._key_actions.get(key):
            act()

    def focusNextPrevChild(self, next: bool) -> bool:
        return False  # Tab is a key of the lecture.

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            self.audience.dismiss()
            self.navigator.stop()
            self.notes.close()
            if screens.show_the_same(self.screen(), self._main.screen()):
                self.uncovering.emit()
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
        if not self.audience.dismiss():
            self.navigator.move(1 if button == Qt.MouseButton.LeftButton else -1)

    def _escape(self) -> None:
        if self.navigator.room.slide:
            self.navigator.leave_room()
        else:
            self.close()

    def _toggle_notes(self, even_on_one_screen: bool = False) -> None:
        if self.notes.isVisible():
            self.notes.hide()
        elif own := screens.screen_apart_from(self.screen()):
            screens.fill(self.notes, own)
            self.navigator.say("")
        elif even_on_one_screen:
            self.notes.showNormal()
            self.navigator.say("")
        else:
            self.navigator.say(_ONE_SCREEN)

    def _swap_screens(self) -> None:
        """The notes wait to be asked for, since a swap by mistake would project them."""
        if other := screens.screen_apart_from(self.screen()):
            self.notes.hide()
            self.uncovering.emit()
            self._project(other)
            self.navigator.say(_SWAPPED)

    def _hide_notes(self) -> None:
        """When the screens change, the system may move the notes to the projector."""
        self.notes.hide()

    def _project(self, screen: QScreen) -> None:
        screens.fill(self, screen)
        self.activateWindow()
        self.setFocus()
