"""A completion as a deck keeps it. These fields are part of the file's format: none may be
renamed, and a new one needs a default."""

from typing import Annotated

from msgspec import Meta, Struct

from relsim_core.analogy.solver import Solver
from relsim_core.documents.decks.recorded_source import RecordedSource
from relsim_core.errors import SourceError
from relsim_core.tasks.progress import Progress
from relsim_core.text.gaps import GapQuestion

_KEPT_WORDS = 5


class RecordedWord(Struct, frozen=True):
    word: str
    score: Annotated[float, Meta(ge=0)]
    grounds: str = ""
    """Its bridge sentence and fit, its inflection, or what found it."""

    @property
    def score_text(self) -> str:
        return f"{self.score:.2f}" if self.score >= 0.01 else "< 0.01"


class CompletionRecord(Struct, frozen=True):
    words: tuple[RecordedWord, ...]
    """The best few, the best first."""
    reason: str
    scoring: str
    """What a word's score is."""
    source: RecordedSource
    preset: str
    answer_rank: int | None = None
    """Where the key stands among all the candidates, from 1."""
    unknown: tuple[str, ...] = ()
    """A sentence for each word that is not known."""

    @staticmethod
    def of(
        question: GapQuestion, solver: Solver, progress: Progress | None = None
    ) -> "CompletionRecord":
        found = solver.complete(question, progress=progress)
        if failures := found.searches.failures:
            raise SourceError(failures[0])
        best = found.candidates[:_KEPT_WORDS]
        return CompletionRecord(
            tuple(RecordedWord(each.word, each.score, each.in_words) for each in best),
            found.reason,
            found.scored_by.explanation,
            RecordedSource.of(solver),
            solver.settings.preset,
            found.answer_rank,
            tuple(map(str, found.unknown)),
        )

    def filling(self, question: GapQuestion) -> str:
        """The word to show in the gap. Where there is a key, it rules."""
        best = self.words[0].word if self.words else "?"
        return question.answers[0] if question.answers and self.answer_rank != 1 else best

    def finding(self, question: GapQuestion) -> tuple[str, bool]:
        """How the method did, and whether that is well."""
        if not self.words:
            return "The method offers no word", False
        best = self.words[0].word
        if not question.answers:
            return f"The method’s best word is “{best}”", True
        if self.answer_rank == 1:
            return "The method gets it right", True
        rank = f"is its number {self.answer_rank}" if self.answer_rank else "is not on its list"
        return f"The method says “{best}”, and the key {rank}", False
