"""The lecturer's own screen: the slide, its notes and answer, what comes next, and a clock."""

from PySide6.QtCore import QElapsedTimer, QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from relsim_core import Verdict
from relsim_core.documents.decks import CompletionSlide, PairSlide, QuestionSlide, Slide
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.lecture.navigator import Navigator
from relsim_gui.lecture.slide_widget import SlideWidget
from relsim_gui.widgets.labels import ElidedLabel, Label, Paragraph
from relsim_gui.widgets.layouts import Card, column, row

KEYS = {
    "→  Space  Page Down": "next step",
    "←  Page Up": "previous step",
    "Ctrl+→  Ctrl+←": "next or previous slide",
    "H": "count the hands",
    "1 to 9": "the room’s guess, or the choice to open up",
    "R": "reveal the answer",
    "A": "a question, gap or pair from the room",
    "K": "keep it in the deck",
    "Tab": "next bridge, symmetry or pattern",
    "T": "type a sentence",
    "L": "a saved view, live",
    "B  or  .": "black screen",
    "N  and  S": "show these notes; swap the screens",
    "Esc": "end the lecture",
}
_NOTES_SIZE = 24


class NotesWindow(QWidget):
    pressed = Signal(QKeyEvent)

    def __init__(self, navigator: Navigator, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Lecture notes")
        self._navigator = navigator
        self.slide_widget = SlideWidget()
        self.notes = QPlainTextEdit(readOnly=True, placeholderText="This slide has no notes.")
        self.notes.setFont(theme.font(_NOTES_SIZE))
        self.notes.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.notes.setAccessibleName("Notes")
        self.answer = ElidedLabel(size=theme.HEADLINE, bold=True)
        self.next_title = ElidedLabel(size=theme.HEADLINE, tone="muted")
        self._clock = Label("0:00", theme.HEADLINE, bold=True)
        keys = Paragraph(" · ".join(f"{key}: {act}" for key, act in KEYS.items()), tone="muted")
        sides = row(self.slide_widget, Card(self.answer, self.notes))
        sides.setStretch(0, 3)
        sides.setStretch(1, 2)
        top = row(self.next_title, self._clock)
        top.setStretch(0, 1)
        layout = column(top, sides, keys, gap=theme.GAP, margin=2 * theme.GAP)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.resize(980, 540)

        self._elapsed = QElapsedTimer()
        self._ticker = QTimer(self, interval=1000)
        self._ticker.timeout.connect(self._tick)
        navigator.changed.connect(self._follow)

    def restart_clock(self) -> None:
        self._elapsed.start()
        self._ticker.start()
        self._tick()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # As on the projector, every key is the lecture's.
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.pressed.emit(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        return False  # Tab is a key of the lecture.

    def _follow(self) -> None:
        navigator, state = self._navigator, self._navigator.state
        self.slide_widget.show_state(state)
        if self.notes.toPlainText() != state.slide.notes:
            self.notes.setPlainText(state.slide.notes)
        self.answer.setText(_answer(state.slide))
        self.next_title.setText(
            "The screen is black." if navigator.is_blank else f"Next: {navigator.next_title}"
        )

    def _tick(self) -> None:
        minutes, seconds = divmod(self._elapsed.elapsed() // 1000, 60)
        self._clock.setText(f"{minutes}:{seconds:02}")


def _answer(slide: Slide) -> str:
    match slide:
        case QuestionSlide(record=record) if record:
            return _outcome(record.verdict)
        case CompletionSlide(record=found) if found and found.words:
            return f"Best word: {found.words[0].word}"
        case PairSlide(record=related) if related:
            return related.headline
    return "Notes"


def _outcome(verdict: Verdict) -> str:
    pick, key = verdict.pick, verdict.question.answer
    if pick is not None and len(verdict.choices) == 1:
        return "Analogous" if (verdict.choices[0].decision or 0) > 0 else "Not analogous"
    picked = "No pick" if pick is None else f"Pick {choice_letter(pick)}"
    if key is None:
        return picked
    return (
        f"{picked}, as the key" if key == pick else f"{picked}, but the key is {choice_letter(key)}"
    )
