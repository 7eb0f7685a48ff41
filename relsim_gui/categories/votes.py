"""Who voted on the selected word, and the buttons that correct its label."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal

from relsim_core.symmetric.categories.categorization import LabelledWord, Vote
from relsim_gui import theme
from relsim_gui.categories.label_style import number, strong
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import ElidedLabel, Paragraph, button
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.rows import RIGHT, Cell, Column
from relsim_gui.widgets.table import Table

_HEADINGS = {True: "belongs", False: "doesn’t belong", None: "is unlabelled"}


class VotesCard(Card):
    corrected = Signal(object)
    """With True, False, or None for a word that is to stop being a seed."""

    def __init__(self) -> None:
        self.heading = ElidedLabel(size=theme.TITLE, bold=True)
        self.reason = Paragraph(size=theme.NOTE, tone="muted")
        again = ", and sort again"
        self.buttons = {
            True: button("✓ Belongs", tip=f"Add it to the words that belong{again}"),
            False: button("× Doesn’t", tip=f"Add it to the words that don’t{again}"),
            None: button("Unseed", tip=f"Take it out of the seeds{again}"),
        }
        self._strongest = 1.0
        self.table: Table[Vote] = Table("Votes", self._columns())
        self.body = EmptyState(self.table)
        super().__init__(self.heading, self.reason, row(*self.buttons.values(), gap=6), self.body)
        for member, each in self.buttons.items():
            each.clicked.connect(lambda _=False, member=member: self.corrected.emit(member))
        self.clear()

    def clear(self) -> None:
        self.heading.setText("Votes")
        self.reason.say("")
        self.body.say("Click a word, on the graph or in the list, to see who voted on it.")
        for each in self.buttons.values():
            each.setEnabled(False)

    def show_votes(
        self, labelled: LabelledWord, votes: Sequence[Vote], cut: float, round_: int
    ) -> None:
        self.heading.setText(f"“{labelled.word}” {_HEADINGS[labelled.member]}")
        self._strongest = max((abs(vote.pull) for vote in votes), default=0) or 1.0
        self.table.show_rows(votes)
        self.body.say("" if votes else _why_no_votes(labelled, round_))
        self.reason.say(
            f"In round {round_} its score, {number(labelled.score)}, is "
            f"{'above' if labelled.member else 'not above'} the cut, {number(cut)}. "
            f"It has had this label since round {labelled.round}."
            if votes
            else ""
        )
        for member, each in self.buttons.items():
            is_given = labelled.is_seed and member == labelled.member
            each.setEnabled(labelled.is_seed if member is None else not is_given)

    def _columns(self) -> list[Column[Vote]]:
        def pull(vote: Vote) -> Cell:
            bar = 0.5, 0.5 + vote.pull / self._strongest / 2
            text, fill = number(vote.pull, "+", 4), strong(vote.pull > 0)
            return Cell(text, size=theme.SMALL, fill=fill, bar=bar, value=vote.pull)

        def figure(value: float) -> Cell:
            return Cell(number(value), value=value)

        weight = "How much this voter counts. The score is the sum of weight × said."
        said = "The voter’s score in the round before, with a seed’s own say; in k-NN, its label."
        pulled = "Weight × (said − cut). The word belongs when the pulls add up to more than 0."
        return [
            Column(lambda v: Cell(v.voter, about=v.voter), "Voter", share=7),
            Column(lambda v: figure(v.weight), "Weight", tip=weight, share=5, align=RIGHT),
            Column(lambda v: figure(v.said), "Said", tip=said, share=4, align=RIGHT),
            Column(pull, "Pull", tip=pulled, share=9, align=Qt.AlignmentFlag.AlignHCenter),
        ]


def _why_no_votes(labelled: LabelledWord, round_: int) -> str:
    if not labelled.is_known:
        return "This source doesn’t know the word. Check its spelling, or label it yourself above."
    if labelled.is_seed:
        return "It is a seed: you gave its label, and it votes on its neighbours."
    when = f"by round {round_}" if round_ else "yet"
    return f"No label has won it {when}. Try a later round, or label it yourself above."
