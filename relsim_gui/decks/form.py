"""The selected slide's fields and notes."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QWidget

from relsim_core import InputError
from relsim_core.documents.decks import (
    CompletionSlide,
    PairSlide,
    PictureSlide,
    QuestionSlide,
    SentenceSlide,
    SolvedSlide,
    TextSlide,
    ViewSlide,
)
from relsim_core.documents.decks.typed_slides import as_typed, retyped
from relsim_core.text.pairs import choice_letter
from relsim_core.text.questions import parse_pair
from relsim_gui import theme
from relsim_gui.deck_draft import Draft
from relsim_gui.decks.slide_text import provenance
from relsim_gui.decks.step_chooser import StepChooser
from relsim_gui.lecture.live_view import LiveView
from relsim_gui.widgets.labels import Paragraph, button, literal, set_tone
from relsim_gui.widgets.layouts import Card, column, row

_KEY_CHARACTERS = 16


class SlideForm(Card):
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._shown: object = None
        self._typed_subject: object = None
        self.title = _line("Title", partial(self._set, "title"))
        self.text = _box("Text", "What the slide says.", partial(self._set, "text"))
        self.sentence = _line("Sentence", self._set_sentence)
        self.pair = _line("Its pair, as word : word", self._set_sentence)
        self.caption = _line("Caption", partial(self._set, "caption"))
        self.words = QLineEdit()
        self.words.setToolTip("Change the words, and press Enter to solve it again")
        self.words.setAccessibleName("The slide’s words")
        self.words.editingFinished.connect(self._set_words)
        self.steps = StepChooser(draft)
        self.notes = _box(
            "Notes", "Notes. Only you see these, on a second screen.", self._set_notes
        )
        self.key = QComboBox(minimumContentsLength=_KEY_CHARACTERS)
        self.key.setAccessibleName("Key")
        self.key.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.key.activated.connect(self._set_key)
        self.remark = Paragraph(size=theme.NOTE, tone="muted")
        self.open = button("Open", tip="Shows it on its own page, with the window’s source")
        self.again = button("Solve again")
        self._kinds: dict[type, list[QWidget]] = {
            TextSlide: [self.title, self.text],
            SentenceSlide: [self.sentence, self.pair, self.remark],
            PictureSlide: [self.title, self.caption],
            QuestionSlide: [self.words, self.key, self.remark, self.open, self.again],
            CompletionSlide: [self.words, self.remark, self.open, self.again],
            PairSlide: [self.words, self.remark, self.open, self.again],
            ViewSlide: [self.title, self.remark, self.open, self.again],
        }
        buttons = row(self.key, self.open, self.again, None)
        buttons.setStretch(0, 100)
        fields = column(
            *(self.title, self.text, self.caption, self.sentence, self.pair, self.words),
            buttons,
            self.remark,
            None,
        )
        fields.setStretch(1, 100)
        sides = row(fields, self.notes, gap=2 * theme.GAP)
        sides.setStretch(0, 3)
        sides.setStretch(1, 2)
        super().__init__(self.steps, sides)

    def refresh(self) -> None:
        slide = self._draft.slide
        if slide is None:
            return
        for widget in {widget for widgets in self._kinds.values() for widget in widgets}:
            widget.setVisible(widget in self._kinds[type(slide)])
        self.steps.refresh()
        if isinstance(slide, ViewSlide):
            self.again.setVisible(LiveView.can_show(slide))
        if isinstance(slide, SolvedSlide):
            problem = self._draft.problem_of(slide)
            self._remark(problem or provenance(slide), is_bad=bool(problem))
        if slide is self._shown:
            return
        self._shown = slide
        _fill(self.notes, slide.notes)
        if isinstance(slide, SolvedSlide):
            self._fill_words(slide)
        match slide:
            case TextSlide():
                _fill(self.title, slide.title)
                _fill(self.text, slide.text)
            case PictureSlide():
                _fill(self.title, slide.title)
                _fill(self.caption, slide.caption)
            case SentenceSlide():
                _fill(self.sentence, slide.sentence)
                _fill(self.pair, str(slide.pair))
                self._remark("")
            case ViewSlide():
                _fill(self.title, slide.title)
                self.open.setText(f"Open in {literal(slide.page)}")
                self.again.setText("Picture again")
                self.again.setToolTip("Draws the view afresh, in the window’s theme")
                kept = "Kept as a picture; L shows it live." if slide.picture else "Computed live."
                self._remark(kept)
            case QuestionSlide(question=question):
                self.key.clear()
                self.key.addItem("No key")
                for place, pair in enumerate(question.choices):
                    self.key.addItem(f"The key is {choice_letter(place)}, {pair}")
                self.key.setCurrentIndex(0 if question.answer is None else question.answer + 1)

    def _fill_words(self, slide: SolvedSlide) -> None:
        self.open.setText("Open in Pair" if isinstance(slide, PairSlide) else "Open in Solve")
        self.again.setText("Solve again")
        self.again.setToolTip("Replaces its evidence, using the window’s source and method")
        # Evidence that comes in meanwhile must not undo what is being typed.
        if slide.subject != self._typed_subject:
            self._typed_subject = slide.subject
            self.words.setText(as_typed(slide))
            self.words.setCursorPosition(0)

    def _set_words(self) -> None:
        slide = self._draft.slide
        if not (isinstance(slide, SolvedSlide) and self.words.isModified()):
            return
        try:
            changed = retyped(slide, self.words.text())
        except InputError as error:
            self._remark(f"{error} The slide keeps its words.", is_bad=True)
            return
        self.words.setModified(False)
        if changed is not slide:
            self._draft.change(changed)
        self.refresh()

    def _set(self, field: str, text: str) -> None:
        if slide := self._draft.slide:
            self._shown = changed = replace(slide, **{field: text})
            self._draft.change(changed, field)

    def _set_notes(self, text: str) -> None:
        self._set("notes", text)

    def _set_sentence(self, _: str) -> None:
        if not (old := self._draft.slide):
            return
        try:
            sentence, pair = self.sentence.text(), parse_pair(self.pair.text())
            slide = SentenceSlide(sentence, pair, notes=old.notes, skipped=old.skipped)
        except InputError as error:
            self._remark(f"{error} The slide keeps its last sentence.", is_bad=True)
        else:
            self._remark("")
            self._shown = slide
            self._draft.change(slide, "sentence")

    def _set_key(self, row: int) -> None:
        if isinstance(slide := self._draft.slide, QuestionSlide):
            self._draft.change(slide.with_key(row - 1 if row else None))

    def _remark(self, text: str, is_bad: bool = False) -> None:
        set_tone(self.remark, "bad" if is_bad else "muted")
        self.remark.setText(text)


def _line(name: str, edited: Callable[[str], None]) -> QLineEdit:
    line = QLineEdit(placeholderText=name)
    line.setAccessibleName(name)
    line.textEdited.connect(edited)
    return line


def _box(name: str, hint: str, edited: Callable[[str], None]) -> QPlainTextEdit:
    box = QPlainTextEdit(placeholderText=hint, tabChangesFocus=True)
    box.setAccessibleName(name)
    box.setMinimumHeight(theme.TALL_ROW_HEIGHT)
    box.textChanged.connect(lambda: edited(box.toPlainText()))
    return box


def _fill(field: QLineEdit | QPlainTextEdit, text: str) -> None:
    """Text that is already there is left alone, and so is its cursor."""
    if isinstance(field, QLineEdit):
        if field.text() != text:
            field.setText(text)
    elif field.toPlainText() != text:
        with QSignalBlocker(field):
            field.setPlainText(text)
