"""What was made of the typed words: a lemma read in its place, or suggestions for an unknown."""

from PySide6.QtCore import Qt, Signal

from relsim_gui import theme
from relsim_gui.widgets.labels import Paragraph, span
from relsim_gui.widgets.links import offer, words_in
from relsim_gui.words.survey import Findings


class Remarks(Paragraph):
    corrected = Signal(str, str)
    """With an unknown word, and the suggestion chosen in its place."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.linkActivated.connect(lambda link: self.corrected.emit(*words_in(link)))

    def show_findings(self, findings: Findings) -> None:
        word, reading = findings.request.visit.word, findings.reading
        parts = list(map(offer, reading.unknown))
        if reading.read_as != word:
            parts.append(span(f"“{word}” is read as “{reading.read_as}”.", theme.MUTED))
        self.say(" &nbsp; ".join(parts))
