"""The SP neighbours of the stem's two words and the selected choice's."""

from relsim_core import Verdict
from relsim_core.analogy.inquiry import Word
from relsim_gui import theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import Label, Paragraph, span, tooltip
from relsim_gui.widgets.layouts import Card
from relsim_gui.widgets.paragraph_list import ParagraphList
from relsim_gui.widgets.rows import Cell

_MEANING = (
    "Words that can stand in for each of the four, the nearest first. They are found by "
    "symmetric patterns (SPs) such as “X and Y”, and by word vectors."
)


class Neighbours(Card):
    def __init__(self) -> None:
        title = Label("SP neighbours", bold=True)
        title.setToolTip(tooltip(_MEANING))
        self.caption = Paragraph(size=theme.SMALL, tone="muted")
        self.view = ParagraphList("SP neighbours", _cell)
        self.state = EmptyState(self.view)
        super().__init__(title, self.caption, self.state)

    def show_choice(self, verdict: Verdict, place: int) -> None:
        words = *verdict.stem_words, *verdict.choices[place].words
        self.view.rows.show(list(zip("ABCD", words, strict=True)))
        self.caption.say(
            "Stand-ins that lend their patterns."
            if verdict.settings.pooled
            else f"Under the {verdict.settings.preset} preset they lend nothing."
        )
        self.state.say("")

    def say(self, message: str) -> None:
        self.caption.say("")
        self.state.say(message)


def _cell(lettered: tuple[str, Word]) -> Cell:
    letter, word = lettered
    near = ", ".join(neighbour.word for neighbour in word.neighbours)
    none = "It has no neighbours." if word.sense else "Not in the lexicon, so it has no neighbours."
    read_as = f" as {word.sense.word}" if word.sense and word.sense.word != word.term else ""
    html = (
        span(f"{letter} ", theme.MUTED, theme.SMALL)
        + f"<b>{span(word.term, theme.ACCENT_DARK)}</b>"
        + span(read_as, theme.MUTED, theme.SMALL)
        + "&nbsp; "
        + span(near or none, theme.INK if near else theme.MUTED, theme.NOTE)
    )
    scores = "\n".join(
        f"{each.word}: {each.score:.2f} (vectors {each.vector_cosine:.2f}, SP {each.sp_cosine:.2f})"
        for each in word.neighbours
    )
    return Cell(f"{word.term}: {near or none}", tip=scores, html=html)
