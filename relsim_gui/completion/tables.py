"""The candidates for a gap, and the patterns behind the selected one."""

from PySide6.QtWidgets import QCheckBox

from relsim_core.analogy.completion.result import Completion, RankedWord, SharedPattern
from relsim_core.analogy.explain.literal_phrases import times
from relsim_core.analogy.method.pair_counts import HitCount
from relsim_core.analogy.method.symmetries import score_text
from relsim_core.documents import figures
from relsim_core.documents.glossary import GLOSSARY
from relsim_gui import theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import ElidedLabel, Label, Paragraph
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.rows import RIGHT, Cell, Column
from relsim_gui.widgets.table import Table

_COUNT_TIP = "Under the default preset, it adds up the words' forms and what neighbours lent."


class GapCandidates(Card):
    _completion: Completion

    def __init__(self) -> None:
        self.caption = Paragraph(size=theme.SMALL, tone="muted")
        columns = [
            Column(self._word, "Word", "in the bridge", GLOSSARY["candidate"], 18),
            Column(self._score, "Score", share=7),
            Column(_equation_5, "Eq. 5", "", "The sum of its patterns' terms.", 4, RIGHT),
        ]
        self.table = Table("Candidates for the gap", columns, theme.TALL_ROW_HEIGHT)
        self.state = EmptyState(self.table)
        self.allow_offensive = QCheckBox("Allow offensive words")
        self.allow_offensive.setToolTip("Slurs and sexual terms are left out unless you tick this.")
        heading = row(Label("Candidates", bold=True), None, self.allow_offensive)
        super().__init__(heading, self.caption, self.state)

    def show_completion(self, completion: Completion) -> None:
        self._completion = completion
        self.caption.say(completion.scored_by.explanation)
        self.table.show_rows(completion.candidates)
        self.state.say("")
        self.table.selectRow(0)

    def say(self, message: str) -> None:
        self.caption.say("")
        self.table.show_rows([])
        self.state.say(message)

    def _word(self, candidate: RankedWord) -> Cell:
        mark = "  ✓" if candidate.word in self._completion.question.answers else ""
        read_as, tip = candidate.read_as, f"Found by {', '.join(candidate.found_by)}."
        if candidate.bridge:
            tip = f"{candidate.in_words}\nThe bridge: {candidate.bridge.example.sentence}\n{tip}"
        return Cell(
            candidate.word + mark,
            candidate.in_words,
            tip,
            bold=True,
            value=candidate.word,
            about=read_as.completed(candidate.word) if read_as else candidate.word,
        )

    def _score(self, candidate: RankedWord) -> Cell:
        best, cosine = self._completion.candidates[0], candidate.encoder_cosine
        cosine_tip = (
            "" if cosine is None else f"\nThe encoder's cosine with the other pair: {cosine:.2f}"
        )
        return Cell(
            score_text(candidate.score),
            tip=self._completion.scored_by.explanation + cosine_tip,
            size=theme.NOTE,
            fill=theme.ACCENT if candidate is best else theme.ACCENT_SOFT,
            bar=(0, candidate.score / best.score),
            value=candidate.score,
        )


class CandidatePatterns(Card):
    def __init__(self) -> None:
        self.title = ElidedLabel("Patterns", bold=True)
        self.caption = Paragraph(size=theme.SMALL, tone="muted")
        columns = [
            Column(_phrase, "Pattern", "as the corpus has it", GLOSSARY["pattern"], 11),
            Column(
                lambda each: _count(each.target_hits), "Count", "this pair", _COUNT_TIP, 4, RIGHT
            ),
            Column(
                lambda each: _count(each.given_hits), "Count", "other pair", _COUNT_TIP, 5, RIGHT
            ),
            Column(_term, "Term", "of eq. 5", GLOSSARY["term"], 4, RIGHT),
        ]
        self.table = Table("Patterns of the candidate", columns, theme.TALL_ROW_HEIGHT)
        self.state = EmptyState(self.table)
        super().__init__(self.title, self.caption, self.state)

    def show_candidate(self, candidate: RankedWord, completion: Completion) -> None:
        patterns, question = candidate.findings, completion.question
        example, kept, halves = question.whole_pair, question.kept, question.halves(candidate.word)
        if (read_as := candidate.read_as) and read_as.is_swapped:
            example, kept = read_as.example, read_as.kept
            halves = str(example), str(read_as.completed(candidate.word))
        if patterns:
            is_lent = any(
                each.given_hits.borrowed or each.target_hits.borrowed for each in patterns
            )
            self.caption.say(
                f"The two pairs share {figures.counted(len(patterns), 'pattern')}."
                + (" ≈ marks a count that includes what neighbours lent." if is_lent else "")
            )
            self.table.show_rows(patterns)
            self.state.say("")
        else:
            self.say(
                f"No pattern of {example} joins “{candidate.word}” to "
                f"“{kept}”. It was found by {', '.join(candidate.found_by)}."
            )
        self.title.setText("Patterns for   " + " :: ".join(halves))

    def say(self, message: str) -> None:
        self.title.setText("Patterns")
        self.caption.say("")
        self.table.show_rows([])
        self.state.say(message)


def _equation_5(candidate: RankedWord) -> Cell:
    if not candidate.findings:
        return Cell("no pattern", ink=theme.MUTED, size=theme.SMALL, value=0.0)
    is_lent = all(each.borrowed for each in candidate.findings)
    return Cell(
        ("≈ " if is_lent else "") + score_text(candidate.equation_5),
        tip="Every pattern is borrowed from neighbours." if is_lent else "",
        ink=theme.BORROWED if is_lent else theme.INK,
        size=theme.NOTE,
        value=candidate.equation_5,
    )


def _phrase(pattern: SharedPattern) -> Cell:
    lenders = ", ".join(dict.fromkeys(map(str, pattern.lenders)))
    tip = f"{pattern.pattern}\nLent by {lenders}" if lenders else pattern.pattern
    if not (quote := pattern.quote):
        return Cell(pattern.phrase, tip=tip)
    if quote.is_borrowed:
        seen = f"borrowed from similar words, seen {times(quote.count)}"
        return Cell(quote.phrase, seen, tip, ink=theme.BORROWED, detail_ink=theme.BORROWED)
    return Cell(quote.phrase, f"seen {times(quote.count)}", tip)


def _count(amount: HitCount) -> Cell:
    ink = theme.BORROWED if amount.only_borrowed else theme.INK
    return Cell(str(amount), ink=ink, size=theme.NOTE)


def _term(pattern: SharedPattern) -> Cell:
    return Cell(score_text(pattern.value), bold=True, size=theme.NOTE, value=pattern.value)
