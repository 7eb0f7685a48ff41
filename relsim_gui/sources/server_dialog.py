"""Adding a source that is on a server."""

from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from relsim_core.errors import RelSimError
from relsim_core.evidence.opening import check_source
from relsim_core.evidence.remote import INFINI_GRAM, OPENSEARCH, WIKIPEDIA, infini_gram, wikipedia
from relsim_core.evidence.saved import SavedSource
from relsim_gui import theme
from relsim_gui.sources.source_list import SourceList
from relsim_gui.widgets.labels import OutcomeLabel, Paragraph, button
from relsim_gui.widgets.layouts import column, row

_WIDTH = 560


@dataclass(frozen=True)
class _ServerKind:
    name: str
    url: str
    remark: str


_KINDS = {
    WIKIPEDIA: _ServerKind(
        "Wikipedia search",
        wikipedia.URL,
        "Live search, as in the paper. Wikipedia allows far more requests from those who give a "
        "contact. The words of your questions are sent to it.",
    ),
    INFINI_GRAM: _ServerKind(
        "infini-gram counts",
        infini_gram.URL,
        "Web-scale counts of the patterns that another source finds. The words of your questions "
        "are sent to it.",
    ),
    OPENSEARCH: _ServerKind(
        "OpenSearch",
        "http://localhost:9200/corpus",
        "The server's URL, then the index that “relsim index build opensearch:…” loaded. A user "
        "and password are read from RELSIM_OPENSEARCH_USER and RELSIM_OPENSEARCH_PASSWORD in the "
        "environment, and are never stored.",
    ),
}


class ServerDialog(QDialog):
    added = Signal(object)
    """With the `SavedSource`."""

    def __init__(self, parent: QWidget, source_list: SourceList) -> None:
        super().__init__(parent)
        self.setWindowTitle("Add a server")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._source_list, self._tasks = source_list, source_list.workspace.tasks
        self._pattern_sources = [each for each in source_list.sources if not each.counts]
        self.kind, self.pattern_source = QComboBox(), QComboBox()
        self.name, self.url, self.contact = QLineEdit(), QLineEdit(), QLineEdit()
        for kind, each in _KINDS.items():
            self.kind.addItem(each.name, kind)
        self.pattern_source.addItems([each.name for each in self._pattern_sources])
        self.contact.setPlaceholderText("Your e-mail address or web page (optional)")
        self._form = QFormLayout()
        fields = {"Kind": self.kind, "Name": self.name, "URL": self.url, "Contact": self.contact}
        for title, field in (fields | {"Patterns from": self.pattern_source}).items():
            field.setAccessibleName(title)
            self._form.addRow(title, field)
        self.remark = Paragraph(size=theme.NOTE, tone="muted")
        self.outcome = OutcomeLabel()
        self.test = button("Test", tip="See that it answers. None of your words are sent.")
        self.add, cancel = button("Add", "primary"), button("Cancel")
        buttons = row(self.test, None, cancel, self.add)
        layout = column(
            self._form,
            self.remark,
            self.outcome,
            None,
            buttons,
            gap=theme.GAP,
            margin=2 * theme.GAP,
        )
        self.setLayout(layout)
        self.setMinimumWidth(_WIDTH)
        self.add.setDefault(True)
        self.kind.currentIndexChanged.connect(self._show_kind)
        self.test.clicked.connect(self._test)
        self.add.clicked.connect(self._add)
        cancel.clicked.connect(self.reject)
        self.finished.connect(lambda: self._tasks.drop(self))
        self._show_kind()

    def _source(self) -> SavedSource:
        kind, name = self.kind.currentData(), self.name.text()
        address = f"{kind}:{self.url.text().strip().removeprefix(f'{kind}:')}"
        if kind != INFINI_GRAM:
            contact = self.contact.text() if kind == WIKIPEDIA else ""
            return SavedSource(name, address, contact=contact)
        pattern_source = self._pattern_sources[self.pattern_source.currentIndex()]
        return SavedSource(name, pattern_source.address, address, pattern_source.contact)

    def _show_kind(self) -> None:
        kind = self.kind.currentData()
        self._tasks.drop(self)
        self.name.setText(_KINDS[kind].name)
        self.url.setText(_KINDS[kind].url)
        self.remark.setText(_KINDS[kind].remark)
        self._form.setRowVisible(self.contact, kind == WIKIPEDIA)
        self._form.setRowVisible(self.pattern_source, kind == INFINI_GRAM)
        self._say("")

    def _say(self, text: str, tone: str = "good") -> None:
        self.outcome.say(text, tone)
        width = max(self.width(), _WIDTH) if self.isVisible() else _WIDTH
        self.resize(width, self.heightForWidth(width))

    def _show_error(self, error: RelSimError) -> None:
        self._say(str(error), "bad")

    def _test(self) -> None:
        source = self._source()
        self._say("Testing…", "neutral")
        self._tasks.start(
            self,
            "Testing the server",
            lambda progress: check_source(source.open(), progress),
            self._say,
            self._show_error,
        )

    def _add(self) -> None:
        source = self._source()

        def save(_: object) -> None:
            try:
                self.added.emit(self._source_list.save(source))
                self.accept()
            except RelSimError as error:
                self._show_error(error)

        # Opening it first takes the slow import of its client off this thread.
        self._tasks.start(self, "Adding", lambda _: source.open(), save, self._show_error)
