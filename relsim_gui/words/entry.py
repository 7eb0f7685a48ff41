"""Where the word, and those to compare it with, are typed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from relsim_core.errors import InputError
from relsim_core.text.pairs import cased_term
from relsim_gui import theme
from relsim_gui.widgets.labels import Label, Paragraph, button
from relsim_gui.widgets.layouts import column, row
from relsim_gui.widgets.word_completion import complete_words
from relsim_gui.words.request import MOST_COMPARED, WordSelection

EXAMPLES = {
    "Similar or only related?": WordSelection("cup", ("mug", "coffee")),
    "The same kind, or its setting?": WordSelection("car", ("truck", "road")),
    "Alike or opposite?": WordSelection("narrow", ("thin", "wide")),
    "Verbs": WordSelection("accept", ("receive", "reject")),
}


class WordEntry(QWidget):
    asked = Signal(object)
    """With a `WordSelection`."""

    def __init__(self) -> None:
        super().__init__()
        self._shown = WordSelection("")
        self.word = self._field("Word", "Type a word, and press Enter")
        self.word.setFont(theme.font(theme.TITLE, bold=True))
        self.others = [
            self._field(f"Compared word {n + 1}", "another" if n else "a word")
            for n in range(MOST_COMPARED)
        ]
        self.back = button("‹ Back", "quiet", "Return to the last word (Alt+Left)")
        self.examples = QMenu(self)
        for point, selection in EXAMPLES.items():
            action = self.examples.addAction(
                f"{selection.word}: {' or '.join(selection.others)}\t{point}"
            )
            action.triggered.connect(
                lambda _=False, selection=selection: self.asked.emit(selection)
            )
        examples = button("Examples…", "quiet")
        examples.clicked.connect(
            lambda: self.examples.popup(examples.mapToGlobal(examples.rect().bottomLeft()))
        )
        self.problem = Paragraph(size=theme.NOTE, tone="bad")
        heading = row(Label("Word", bold=True), None, self.back, examples, gap=0)
        compare = Label("Compare with", theme.NOTE, tone="muted")
        self.setLayout(column(heading, self.word, compare, row(*self.others, gap=4), self.problem))
        self.problem.hide()

    def show_selection(self, selection: WordSelection) -> None:
        self._shown = selection
        texts = selection.word, *selection.others, *[""] * MOST_COMPARED
        for field, text in zip((self.word, *self.others), texts, strict=False):
            field.setText(text)
        self.problem.say("")

    def _field(self, name: str, hint: str) -> QLineEdit:
        field = QLineEdit(placeholderText=hint)
        field.setAccessibleName(name)
        complete_words(field)
        field.returnPressed.connect(self._submit)
        return field

    def _submit(self) -> None:
        try:
            word = cased_term(self.word.text())
            others = tuple(cased_term(each.text()) for each in self.others if each.text().strip())
        except InputError as error:
            self.problem.say(str(error))
            return
        are_left_over = word != self._shown.word and others == self._shown.others
        self.asked.emit(WordSelection(word, () if are_left_over else others))
