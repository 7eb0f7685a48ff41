"""What stays above every view: the pick and the key, what can be done with them, and any notes."""

from PySide6.QtCore import QSizeF, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QTextBrowser

from relsim_core import Verdict
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.solve.solution import Solution
from relsim_gui.solve.teaching_offer import TeachingOffer
from relsim_gui.widgets.labels import (
    Label,
    Paragraph,
    button,
    explained,
    set_tone,
    span,
)
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.links import offer, words_in
from relsim_gui.widgets.pair_links import PairsLabel

_MOST_NOTES_HEIGHT = 68
_LEAST_WIDTH_FOR_FULL_BADGE = 860


class Banner(Card):
    corrected = Signal(str, str)
    """With an unknown word, and the suggestion chosen in its place."""

    def __init__(self, views: QLayout) -> None:
        self._verdict: Verdict | None = None
        self._badge_text = ""
        self.headline = PairsLabel(size=theme.TITLE, bold=True)
        self.retry = button("Retry", "quiet", "Ask again for only the searches that failed")
        self.provisional = explained(
            Label(size=theme.NOTE, bold=True, tone="neutral"), "provisional"
        )
        self.confidence = explained(Label(size=theme.NOTE, bold=True, tone="neutral"), "confidence")
        self.badge = Label(size=theme.NOTE, bold=True, tone="neutral")
        self.add_to_deck = button("Add to deck", "quiet", "Make a lecture slide of it (Ctrl+D)")
        self.export = button("Export…", "quiet", "Save the verdict, a table or a chart")
        self.message = Paragraph(size=theme.NOTE)
        self.notes = QTextBrowser(openLinks=False)
        self.notes.setAccessibleName("Notes on the verdict")
        self.notes.document().setDocumentMargin(0)
        self.teaching = TeachingOffer()
        marks = self.provisional, self.confidence, self.retry, self.badge
        top = row(self.headline, *marks, self.add_to_deck, self.export, gap=6)
        top.setStretch(0, 1)
        super().__init__(top, views, self.message, self.notes, self.teaching)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.notes.anchorClicked.connect(lambda url: self.corrected.emit(*words_in(url.url())))
        self.notes.document().documentLayout().documentSizeChanged.connect(self._fit_notes)
        theme.on_change(self, self._show_notes)

    def show_message(self, headline: str, message: str) -> None:
        self._verdict = None
        self.headline.show_pairs(headline, ())
        self.message.say(message)
        self.show_badge("")
        self.notes.hide()

    def show_badge(self, text: str, tone: str = "neutral") -> None:
        """Alone, until `show_solution` puts the other marks beside it."""
        self._badge_text = text
        self._fit_badge()
        set_tone(self.badge, tone)
        for each in (self.retry, self.provisional, self.confidence, self.teaching):
            each.hide()
        for each in (self.add_to_deck, self.export):
            each.setEnabled(bool(self._verdict))

    def show_solution(self, solution: Solution) -> None:
        verdict = self._verdict = solution.verdict
        text, question = _headline(verdict), verdict.question
        named = () if verdict.pick is None and len(question.choices) > 1 else (verdict.pick or 0,)
        self.headline.show_pairs(text, [question.stem, *(question.choices[n] for n in named)])
        self.show_badge(*_badge(verdict))
        self.provisional.say("Provisional: encoder at work…" if solution.is_provisional else "")
        if verdict.confidence is not None and not solution.is_provisional:
            self.confidence.say(f"{verdict.confidence:.0%} confident")
        self.retry.setVisible(bool(verdict.searches.failed))
        self.teaching.show_verdict(verdict)
        self._show_notes()

    def explain_no_pick(self, is_wanted: bool) -> None:
        """For the views that do not say why there is none."""
        if verdict := self._verdict:
            self.message.say(verdict.reason if is_wanted and verdict.pick is None else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_badge()

    def _fit_badge(self) -> None:
        """In a narrow window it gives way to the headline."""
        text, is_narrow = self._badge_text, self.width() < _LEAST_WIDTH_FOR_FULL_BADGE
        self.badge.say(text.replace("agrees with the key", "the key") if is_narrow else text)

    def _show_notes(self) -> None:
        if not (verdict := self._verdict):
            return
        lines = [
            *(span(f"Failed: {why}", theme.ERROR, theme.NOTE) for why in verdict.searches.failures),
            " &nbsp; ".join(map(offer, verdict.unknown)),
            span(" ".join(verdict.notes), theme.MUTED, theme.SMALL) if verdict.notes else "",
        ]
        self.notes.setHtml("<br>".join(filter(None, lines)))
        self.notes.setVisible(any(lines))

    def _fit_notes(self, size: QSizeF) -> None:
        self.notes.setFixedHeight(min(round(size.height()) + 2, _MOST_NOTES_HEIGHT))


def _headline(verdict: Verdict) -> str:
    stem, choices = verdict.question.stem, verdict.question.choices
    if len(choices) == 1:
        return f"{stem}  compared with  {choices[0]}"
    return f"{stem}  ::  {'?' if verdict.pick is None else choices[verdict.pick]}"


def _badge(verdict: Verdict) -> tuple[str, str]:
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
