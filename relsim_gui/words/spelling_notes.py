"""Says when a word was read as its lemma, and suggests spellings for an unknown word."""

from PySide6.QtCore import Qt, Signal

from relsim_gui import theme
from relsim_gui.widgets.labels import Paragraph, span
from relsim_gui.widgets.links import offer, words_in
from relsim_gui.words.lookup import LookupResult


class SpellingNotes(Paragraph):
    corrected = Signal(str, str)
    """With an unknown word, and the suggestion chosen in its place."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.linkActivated.connect(lambda link: self.corrected.emit(*words_in(link)))

    def show_result(self, result: LookupResult) -> None:
        word, details = result.request.selection.word, result.details
        parts = list(map(offer, details.unknown))
        if details.read_as != word:
            parts.append(span(f"“{word}” is read as “{details.read_as}”.", theme.MUTED))
        self.say(" &nbsp; ".join(parts))
