"""What the room adds to a lecture: its show of hands, its questions and its sentences."""

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from relsim_core import InputError
from relsim_core.documents.decks import QuestionSlide, SentenceSlide, Slide
from relsim_core.documents.decks.show_of_hands import vote_options
from relsim_core.documents.decks.typed_slides import slide_from_room
from relsim_gui.deck_draft import Draft
from relsim_gui.lecture.entries import HandsEntry, LectureEntry, RoomEntry, SentenceEntry
from relsim_gui.lecture.navigator import Navigator
from relsim_gui.workspace import Workspace


class Audience(QObject):
    def __init__(
        self,
        navigator: Navigator,
        workspace: Workspace,
        deck: Draft,
        projector: QWidget,
        notes: QWidget,
    ) -> None:
        super().__init__(projector)
        self._navigator, self._workspace, self._deck = navigator, workspace, deck
        self._projector, self._notes = projector, notes
        self._is_kept = False
        self.question = RoomEntry(self._read, projector)
        self.sentence, self.hands = SentenceEntry(projector), HandsEntry(projector)
        self._entries = self.question, self.sentence, self.hands
        for each in self.question, self.sentence:
            each.typed.connect(self._show)
        self.hands.counted.connect(navigator.count_hands)
        for entry in self._entries:
            entry.closed.connect(self._return_keys)

    def ask_for_question(self) -> None:
        self._open(self.question)

    def ask_for_sentence(self) -> None:
        match slide := self._navigator.state.slide:
            case QuestionSlide():
                self.sentence.pair.setText(str(slide.question.stem))
            case SentenceSlide():
                self.sentence.pair.setText(str(slide.pair))
        self._open(self.sentence)

    def ask_for_hands(self) -> None:
        state = self._navigator.state
        if isinstance(state.slide, QuestionSlide):
            self.hands.offer(vote_options(state.slide.question), state.hands)
            self._navigator.count_hands(state.hands)
            self._open(self.hands)
        else:
            self._navigator.say("Hands are counted on a question with choices.")

    def keep_slide(self) -> None:
        if not (slide := self._navigator.room.slide):
            return
        try:
            if not self._is_kept:
                if engine := self._workspace.engine:
                    self._deck.method_of(engine)  # For a slide that is not solved yet.
                self._deck.add([replace(slide, skipped=())], at_end=True)
        except InputError as error:
            self._navigator.say(str(error))
        else:
            self._is_kept = True
            self._navigator.say("Kept at the end of the deck.")

    def takes(self, event: QKeyEvent) -> bool:
        """While a box is open, no key moves the lecture, whichever window has the focus."""
        is_open = any(entry.isVisible() for entry in self._entries)
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        return is_open

    def dismiss(self) -> bool:
        """Closes the box, and says whether one was open."""
        was_open = any(entry.isVisible() for entry in self._entries)
        for entry in self._entries:
            entry.hide()
        if was_open:
            self._return_keys()
        return was_open

    def _open(self, entry: LectureEntry) -> None:
        """Beside the notes when they are shown, so that the room sees no key that is typed."""
        self.dismiss()
        entry.open_in(self._notes if self._notes.isVisible() else self._projector)

    def _read(self, text: str) -> Slide:
        if not (engine := self._workspace.engine):
            raise InputError("The source is not open yet.")
        return slide_from_room(text, self._navigator.room.method_of(engine))

    def _show(self, slide: Slide) -> None:
        self._is_kept = False
        self._navigator.show_from_room(slide)

    def _return_keys(self) -> None:
        self._projector.activateWindow()
        self._projector.setFocus()
