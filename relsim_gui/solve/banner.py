"""The verdict in words, with the key, notes, failures and unknown words."""

from PySide6.QtCore import QSizeF, Signal
from PySide6.QtWidgets import QSizePolicy, QTextBrowser

from relsim_core import Verdict
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.widgets.labels import ElidedLabel, Label, Paragraph, set_tone, span
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.links import offer, words_in

_MOST_NOTES_HEIGHT = 56


class Banner(Card):
    corrected = Signal(str, str)
    """With an unknown word, and the suggestion chosen in its place."""

    def __init__(self) -> None:
        self.headline = ElidedLabel(size=theme.HEADLINE, bold=True)
        self.badge = Label(size=theme.NOTE, bold=True, tone="neutral")
        self.reason = Paragraph()
        self.notes = QTextBrowser(openLinks=False)
        self.notes.document().setDocumentMargin(0)
        top = row(self.headline, self.badge)
        top.setStretch(0, 1)
        super().__init__(top, self.reason, self.notes)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.notes.anchorClicked.connect(lambda url: self.corrected.emit(*words_in(url.url())))
        self.notes.document().documentLayout().documentSizeChanged.connect(self._fit_notes)

    def show_message(self, headline: str, message: str) -> None:
        self.headline.setText(headline)
        self.reason.setText(message)
        self.show_badge("")
        self.notes.hide()

    def show_badge(self, text: str, tone: str = "neutral") -> None:
        self.badge.setText(text)
        self.badge.setVisible(bool(text))
        set_tone(self.badge, tone)

    def show_verdict(self, verdict: Verdict) -> None:
        self.headline.setText(_headline(verdict))
        self.reason.setText(verdict.reason)
        self.show_badge(*_standing(verdict))
        lines = [
            *(span(f"Failed: {why}", theme.ERROR, theme.NOTE) for why in verdict.searches.failures),
            " &nbsp; ".join(map(offer, verdict.unknown)),
            span(" ".join(verdict.notes), theme.MUTED, theme.NOTE) if verdict.notes else "",
        ]
        self.notes.setHtml("<br>".join(filter(None, lines)))
        self.notes.setVisible(any(lines))

    def _fit_notes(self, size: QSizeF) -> None:
        self.notes.setFixedHeight(min(round(size.height()) + 1, _MOST_NOTES_HEIGHT))


def _headline(verdict: Verdict) -> str:
    stem, choices = verdict.question.stem, verdict.question.choices
    if len(choices) == 1:
        return f"{stem}  compared with  {choices[0]}"
    return f"{stem}  ::  {'?' if verdict.pick is None else choices[verdict.pick]}"


def _standing(verdict: Verdict) -> tuple[str, str]:
    """The badge's text and tone."""
    pick, key = verdict.pick, verdict.question.answer
    if pick is None:
        return "No pick" + ("" if key is None else f" · the key is {choice_letter(key)}"), "bad"
    if len(verdict.choices) == 1:
        is_alike = (verdict.choices[0].decision or 0) > 0
        return ("Looks analogous", "good") if is_alike else ("Does not look analogous", "neutral")
    picked = f"Pick {choice_letter(pick)}"
    if key is None:
        return picked, "good"
    if key == pick:
        return f"{picked} · agrees with the key", "good"
    return f"{picked} · but the key is {choice_letter(key)}", "bad"
