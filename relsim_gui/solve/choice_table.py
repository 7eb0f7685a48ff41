"""A table with a row for each choice, the best first, and the cells that such tables share."""

from collections.abc import Sequence
from dataclasses import dataclass

from relsim_core import Verdict
from relsim_core.analogy.explain.contrast import ranking
from relsim_core.analogy.verdict import ChoiceVerdict
from relsim_core.documents import figures
from relsim_core.documents.glossary import GLOSSARY
from relsim_core.relations.bridge import fit_in_words
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.widgets.rows import CENTRE, Cell, Column
from relsim_gui.widgets.table import FillingTable

_ROW_HEIGHTS = 20, 42


@dataclass(frozen=True)
class ChoiceRow:
    verdict: Verdict
    place: int

    @property
    def choice(self) -> ChoiceVerdict:
        return self.verdict.choices[self.place]

    @property
    def is_pick(self) -> bool:
        return len(self.verdict.choices) > 1 and self.place == self.verdict.pick

    @property
    def is_key(self) -> bool:
        return len(self.verdict.choices) > 1 and self.place == self.verdict.question.answer


class ChoiceTable(FillingTable[ChoiceRow]):
    def __init__(self, name: str) -> None:
        super().__init__(name, [LETTER, PAIR], _ROW_HEIGHTS)

    def show_choices(self, verdict: Verdict, *columns: Column[ChoiceRow]) -> None:
        self.show_rows([ChoiceRow(verdict, each) for each in ranking(verdict)], [LETTER, *columns])

    def select_choice(self, place: int) -> None:
        self.selectRow([row.place for row in self.rows.rows].index(place))


def in_bridge(bridge: int, share: int) -> tuple[Column[ChoiceRow], Column[ChoiceRow]]:
    """The sentence and the fit, for the stem's bridge in this place."""

    def sentence(row: ChoiceRow) -> Cell:
        pair, text = row.choice.pair, row.choice.bridges[bridge].sentence
        ink = theme.ACCENT_DARK if row.is_pick else theme.INK
        return Cell(
            text,
            tip=f"{pair} (double-click to explore)\n{text}",
            ink=ink,
            bold=row.is_pick,
            about=pair,
        )

    def fit(row: ChoiceRow) -> Cell:
        return fit_cell(row.choice.bridges[bridge].fit)

    return (
        Column(sentence, "Each choice in that sentence", share=share),
        Column(fit, "Fit", tip=GLOSSARY["fit"], share=11, align=CENTRE),
    )


def fit_cell(fit: float | None) -> Cell:
    word = fit_in_words(fit)
    if fit is None:
        return Cell(
            word, tip="The model does not know this pair.", ink=theme.MUTED, size=theme.NOTE
        )
    fill, ink = {
        "fits": (theme.ACCENT, theme.SURFACE),
        "partly": (theme.SIMILAR_BAR, theme.INK),
        "no": (theme.FAINT, theme.MUTED),
    }[word]
    text = f"{word}  {fit:.2f}"
    return Cell(text, ink=ink, fill=fill, bold=word == "fits", size=theme.NOTE, value=fit)


def score_cell(score: float | None, tip: str = "", bold: bool = False) -> Cell:
    if score is None:
        return Cell("–", tip="The model does not know this pair.", ink=theme.MUTED)
    return Cell(f"{score:.2f}", tip=tip, bold=bold, size=theme.NOTE, value=score)


def decision_bar(value: float | None, among: Sequence[float | None], is_pick: bool) -> Cell:
    if value is None:
        return Cell(figures.FAILED, ink=theme.ERROR)
    values = [0.0, *(each or 0.0 for each in among)]
    if len(set(among)) == 1:  # A lone bar is measured against the SVM's margins.
        values += [-1.0, 1.0]
    low, width = min(values), max(values) - min(values) or 1.0
    favourable = theme.ACCENT if is_pick else theme.ACCENT_SOFT
    return Cell(
        figures.signed(value),
        tip=f"Decision value {value:+.4f}",
        bold=is_pick,
        size=theme.NOTE,
        fill=favourable if value > 0 else theme.AGAINST,
        bar=(-low / width, (value - low) / width),
        value=value,
    )


def _letter(row: ChoiceRow) -> Cell:
    letter = choice_letter(row.place)
    tip = [f"{letter}  {row.choice.pair}"]
    if row.is_pick:
        tip.append("The pick.")
    if row.is_key:
        tip.append("✓ The key's answer.")
    return Cell(
        f"{letter} ✓" if row.is_key else letter,
        tip="\n".join(tip),
        ink=theme.SURFACE if row.is_pick else theme.MUTED,
        fill=theme.ACCENT if row.is_pick else theme.CANVAS,
        bold=True,
        value=tip[0],
        about=row.choice.pair,
    )


def _pair(row: ChoiceRow) -> Cell:
    return Cell(str(row.choice.pair), bold=row.is_pick, about=row.choice.pair)


def _bridge_score(row: ChoiceRow) -> Cell:
    products = (
        f"{bridge.weight:.2f} × {tried.fit or 0:.2f}   {tried.sentence}"
        for bridge, tried in zip(row.verdict.bridges, row.choice.bridges, strict=True)
    )
    tip = "\n".join(["The sum of weight × fit:", *products])
    return score_cell(row.choice.bridge_score, tip, row.is_pick)


def _decision(row: ChoiceRow) -> Cell:
    values = [choice.decision for choice in row.verdict.choices]
    return decision_bar(row.choice.decision, values, row.place == row.verdict.pick)


LETTER = Column(
    _letter, "Choice", tip="The pick is filled in. ✓ is the key.", share=6, align=CENTRE
)
PAIR = Column(_pair, "Pair", share=22)
BRIDGE_SCORE = Column(_bridge_score, "Bridge score", "", GLOSSARY["bridge score"], 13, CENTRE)
DECISION = Column(_decision, "SVM decision", "", GLOSSARY["decision value"], 23)
