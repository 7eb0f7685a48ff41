"""The text in which the selected pattern was seen."""

from PySide6.QtWidgets import QWidget

from relsim_core.analogy.counts import Sighting
from relsim_core.analogy.symmetries import SymmetryScore
from relsim_core.evidence.source import Context
from relsim_core.text.tokens import tokenize
from relsim_gui import theme
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.figures import counted
from relsim_gui.widgets.labels import Paragraph, span
from relsim_gui.widgets.layouts import column
from relsim_gui.widgets.paragraph_list import ParagraphList
from relsim_gui.widgets.rows import Cell
from relsim_gui.workspace import Engine

_ONLY_PHRASES = " A pack has phrases, not sentences; an index has sentences."


class Contexts(QWidget):
    def __init__(self, tasks: Tasks) -> None:
        super().__init__()
        self._tasks = tasks
        self._source_name = ""
        self.caption = Paragraph(size=theme.SMALL, tone="muted")
        self.view = ParagraphList("Contexts", self._cell)
        self.state = EmptyState(self.view)
        self.setLayout(column(self.caption, self.state))

    def search(self, engine: Engine, score: SymmetryScore, pattern: str) -> None:
        limits = "" if engine.source.info.has_sentences else _ONLY_PHRASES

        def show(sightings: list[Sighting]) -> None:
            if not sightings:
                self.say(f"No text matches “{pattern}” word for word. Try another pattern.{limits}")
                return
            self._source_name = engine.source.info.name
            self.view.rows.show(sightings)
            self.view.scrollToTop()
            found = counted(len(sightings), "context")
            self.caption.say(f"{found} of “{pattern}” in {self._source_name}.{limits}")
            self.state.say("")

        self.say(f"Searching for “{pattern}”…")
        self._tasks.start(
            self,
            "Finding contexts",
            lambda progress: engine.solver.sightings(score, pattern, progress),
            show,
            lambda error: self.say(f"{error} Select another pattern, or solve again."),
        )

    def say(self, message: str) -> None:
        self._tasks.drop(self)
        self.caption.say("")
        self.state.say(message)

    def _cell(self, sighting: Sighting) -> Cell:
        context = sighting.context
        before, match, after = _around_match(context)
        lender = f"lent to {sighting.pair} by {sighting.lender}" if sighting.lender else ""
        remark = "words skipped, so not counted" if sighting.by_skipping else lender
        # The caption names the source, so a phrase with no finer origin gives its count.
        is_phrase = context.origin == self._source_name
        origin = counted(context.times, "time") if is_phrase else context.origin
        html = (
            span(before)
            + span(match, style=f"background-color:{theme.MATCH}")
            + span(after)
            + "<br>"
            + span(origin, theme.MUTED, theme.SMALL)
            + (span(f" · {remark}", theme.BORROWED, theme.SMALL) if remark else "")
        )
        return Cell(context.text, f"{lender or sighting.pair} · {context.origin}", html=html)


def _around_match(context: Context) -> tuple[str, str, str]:
    """The text before, of and after the match, whose place is known only in tokens."""
    chunks = context.text.split()
    owners = [place for place, chunk in enumerate(chunks) for _ in tokenize(chunk)]
    if len(owners) != len(context.tokens):
        chunks, owners = list(context.tokens), list(range(len(context.tokens)))
    start, end = owners[context.start], owners[context.end - 1] + 1
    return (
        " ".join([*chunks[:start], ""]),
        " ".join(chunks[start:end]),
        " ".join(["", *chunks[end:]]),
    )
