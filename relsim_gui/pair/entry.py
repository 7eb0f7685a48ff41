"""Where a pair is typed, with Back and Forward."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from relsim_core import InputError
from relsim_core.text.lone_pair import pair_beside_gaps, parse_pair_list
from relsim_core.text.notation import parse_pair
from relsim_gui import theme
from relsim_gui.pair.request import DIFFERENCE, OVERVIEW, PairRequest
from relsim_gui.widgets.labels import Label, Paragraph, button
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.word_completion import complete_words


class PairEntry(Card):
    asked = Signal(object)
    """With a `PairRequest`."""

    _shown: PairRequest

    def __init__(self) -> None:
        self.back = button("‹ Back", "quiet", "Alt+Left")
        self.forward = button("Forward ›", "quiet", "Alt+Right")
        self.pair = self._field("Pair", "word : word")
        self.pair.setFont(theme.font(bold=True))
        self.others = self._field("Pairs beside it", "another pair, or several with commas")
        self.reverse = button("Reverse", "quiet", "Swap the two words")
        self.relate = button("Relate", "primary", "Enter in a field")
        self.add_to_deck = button("Add to deck", "quiet", "Make a lecture slide of it (Ctrl+D)")
        self.export = button("Export…", "quiet", "Save a table or a picture")
        self.problem = Paragraph(size=theme.NOTE, tone="bad")
        beside = Label("beside", tone="muted")
        fields = self.pair, self.reverse, beside, self.others, self.relate
        line = row(self.back, self.forward, *fields, self.add_to_deck, self.export, gap=6)
        line.setStretchFactor(self.pair, 2)
        line.setStretchFactor(self.others, 3)
        super().__init__(line, self.problem)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.problem.hide()
        for signal in (self.pair.returnPressed, self.others.returnPressed, self.relate.clicked):
            signal.connect(self.submit)
        self.reverse.clicked.connect(self._reverse)

    def show_request(self, request: PairRequest) -> None:
        self._shown = request
        self.problem.say("")
        self.pair.setText(str(request.pair))
        self.others.setText(";  ".join(map(str, request.others)))
        self.others.setCursorPosition(0)

    def submit(self) -> None:
        try:
            self.asked.emit(self._typed())
        except InputError as error:
            self.problem.say(str(error))

    def _typed(self) -> PairRequest:
        text, beside = self.pair.text(), self.others.text()
        if pair := pair_beside_gaps(f"{text} {beside}"):
            return PairRequest(pair)
        if "::" in text:
            text, beside = text.split("::", 1)
        others, tab = parse_pair_list(beside), self._shown.tab
        is_comparing = others and others != self._shown.others and tab == OVERVIEW
        return PairRequest(parse_pair(text), others, DIFFERENCE if is_comparing else tab)

    def _reverse(self) -> None:
        others = tuple(each.reversed() for each in self._shown.others)
        self.asked.emit(PairRequest(self._shown.pair.reversed(), others, self._shown.tab))

    @staticmethod
    def _field(name: str, hint: str) -> QLineEdit:
        field = QLineEdit(placeholderText=hint)
        field.setAccessibleName(name)
        complete_words(field)
        return field
