"""The verdict in words, with the key, the evidence used, notes, failures and unknown words."""

from PySide6.QtCore import QSizeF, Signal
from PySide6.QtWidgets import QLayout, QSizePolicy, QTextBrowser

from relsim_core import Verdict
from relsim_core.analogy.explain.contrast import is_close, rivals
from relsim_core.analogy.explain.stem_pattern import why_no_stem_pattern
from relsim_core.relations.reading import UNCLEAR
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.solve.reading import agreement_in_words
from relsim_gui.solve.solution import Solution
from relsim_gui.widgets.labels import (
    ElidedLabel,
    Label,
    Paragraph,
    button,
    explained,
    set_tone,
    span,
)
from relsim_gui.widgets.layouts import Card, column, holder, row
from relsim_gui.widgets.links import offer, words_in

_MOST_NOTES_HEIGHT = 68


class Banner(Card):
    corrected = Signal(str, str)
    """With an unknown word, and the suggestion chosen in its place."""

    def __init__(self, views: QLayout) -> None:
        self._verdict: Verdict | None = None
        self.headline = ElidedLabel(size=theme.HEADLINE, bold=True)
        self.offer = button(
            "Close call: ask the encoder…", "quiet", "A language model, as further evidence"
        )
        self.retry = button("Retry", "quiet", "Ask again for only the searches that failed")
        self.provisional = explained(
            Label(size=theme.NOTE, bold=True, tone="neutral"), "provisional"
        )
        self.confidence = explained(Label(size=theme.NOTE, bold=True, tone="neutral"), "confidence")
        self.badge = Label(size=theme.NOTE, bold=True, tone="neutral")
        self.stem_pattern = Paragraph(size=theme.BODY + 1)
        self.reason = Paragraph(size=theme.NOTE)
        self.notes = QTextBrowser(openLinks=False)
        self.notes.setAccessibleName("Notes on the verdict")
        self.notes.document().setDocumentMargin(0)
        top = row(self.headline, self.provisional, self.confidence, self.retry, self.badge, gap=6)
        top.setStretch(0, 1)
        reason = row(self.reason, self.offer)
        reason.setStretch(0, 1)
        self.words = holder(column(self.stem_pattern, reason, self.notes, gap=2))
        super().__init__(top, views, self.words)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.notes.anchorClicked.connect(lambda url: self.corrected.emit(*words_in(url.url())))
        self.notes.document().documentLayout().documentSizeChanged.connect(self._fit_notes)
        theme.on_change(self, self._show_notes)

    def show_message(self, headline: str, message: str) -> None:
        self._verdict = None
        self.headline.setText(headline)
        self.reason.setText(message)
        self.show_badge("")
        for each in (self.stem_pattern, self.notes):
            each.hide()

    def show_badge(self, text: str, tone: str = "neutral") -> None:
        """Alone, until `show_solution` puts the other marks beside it."""
        self.badge.say(text)
        set_tone(self.badge, tone)
        for each in (self.offer, self.retry, self.provisional, self.confidence):
            each.hide()

    def show_solution(self, solution: Solution) -> None:
        verdict = self._verdict = solution.verdict
        self.headline.setText(_headline(verdict))
        compared = rivals(verdict) if len(verdict.choices) > 1 else ()
        self.stem_pattern.say(
            solution.stem_pattern.sentence(*compared)
            if solution.stem_pattern
            else why_no_stem_pattern(verdict)
        )
        self.reason.setText(verdict.reason)
        self.show_badge(*_badge(verdict))
        self.provisional.say("Provisional: encoder at work…" if solution.is_provisional else "")
        self.confidence.say("" if solution.is_provisional else _confidence(verdict.confidence))
        self.retry.setVisible(bool(verdict.searches.failed))
        could_use_encoder = (
            verdict.settings.extended and solution.engine.solver is solution.engine.corpus_solver
        )
        self.offer.setVisible(could_use_encoder and is_close(verdict))
        self._show_notes()

    def _show_notes(self) -> None:
        if not (verdict := self._verdict):
            return
        lines = [
            *(span(f"Failed: {why}", theme.ERROR, theme.NOTE) for why in verdict.searches.failures),
            " &nbsp; ".join(map(offer, verdict.unknown)),
            _reading(verdict)
            + span(" ".join([_evidence_used(verdict), *verdict.notes]), theme.MUTED, theme.SMALL),
        ]
        self.notes.setHtml("<br>".join(filter(None, lines)))
        self.notes.show()

    def _fit_notes(self, size: QSizeF) -> None:
        self.notes.setFixedHeight(min(round(size.height()) + 2, _MOST_NOTES_HEIGHT))


def _confidence(chance: float | None) -> str:
    """Rounding never makes it a certainty."""
    if chance is None:
        return ""
    return "Over 99% confident" if chance > 0.99 else f"{chance:.0%} confident"


def _reading(verdict: Verdict) -> str:
    if not verdict.reading or verdict.reading.relation == UNCLEAR:
        return ""
    text = f"\xa0Model's reading of the stem: {verdict.reading.relation}"
    if verdict.pick is not None and (agreement := agreement_in_words(verdict, verdict.pick)):
        text += f"; {choice_letter(verdict.pick)} {agreement}"
    return span(f"{text}\xa0", "", theme.SMALL, f"background-color:{theme.CANVAS}") + "&nbsp; "


def _evidence_used(verdict: Verdict) -> str:
    used = [
        f"encoder ({verdict.encoder})" if each == "encoder" else each for each in verdict.witnesses
    ]
    return f"Evidence used: {', '.join(used) or 'none'}."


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
