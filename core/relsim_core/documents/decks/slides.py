"""What a deck holds."""

from dataclasses import replace
from enum import StrEnum
from typing import Any, ClassVar

from msgspec import Struct, structs

from relsim_core.analogy.solver import Solver
from relsim_core.documents.decks.completion_record import CompletionRecord
from relsim_core.documents.decks.pair_record import PairRecord
from relsim_core.documents.decks.record import Record
from relsim_core.documents.decks.sentence_patterns import SentencePatterns, sentence_patterns
from relsim_core.evidence.opening import BUNDLED
from relsim_core.tasks.progress import Progress
from relsim_core.text.gaps import PLACES, GapQuestion
from relsim_core.text.pairs import Pair, Question, clean_term

_PICTURE_STARTS = {b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg"}


class SlideStep(StrEnum):
    """Decks store these names, so a released one must not change."""

    WHOLE = "Slide"
    QUESTION = "Question"
    GUESS = "Guess"
    BRIDGE = "Bridge"
    CONTEXTS = "Contexts"
    PATTERNS = "Patterns"
    SYMMETRIES = "Symmetries"
    SVM = "SVM"
    ANSWER = "Answer"
    SENTENCE = "Sentence"
    SLOTS = "Slots"


class Method(Struct, frozen=True):
    """What a question is solved with, as the command's options name it."""

    source: str = BUNDLED
    preset: str = "default"
    parameters: dict[str, int] = {}
    encoder: str = "none"
    svm: str | None = None


class _Slide(Struct, frozen=True, kw_only=True, tag_field="kind", omit_defaults=True):
    notes: str = ""
    skipped: tuple[SlideStep, ...] = ()
    """The steps that the lecturer has left out."""

    STEPS: ClassVar[tuple[SlideStep, ...]] = (SlideStep.WHOLE,)

    @property
    def possible_steps(self) -> tuple[SlideStep, ...]:
        return self.STEPS

    @property
    def steps(self) -> tuple[SlideStep, ...]:
        """Those that a lecture goes through. There is always one."""
        kept = tuple(step for step in self.possible_steps if step not in self.skipped)
        return kept or self.STEPS[:1]


class TextSlide(_Slide, frozen=True, tag="text"):
    title: str
    text: str = ""

    @property
    def heading(self) -> str:
        return self.title


class PictureSlide(_Slide, frozen=True, tag="picture"):
    title: str
    picture: bytes
    """In PNG or JPEG."""
    caption: str = ""

    def __post_init__(self) -> None:
        if not self.picture.startswith(tuple(_PICTURE_STARTS)):
            raise ValueError("the picture is neither PNG nor JPEG")

    @property
    def heading(self) -> str:
        return self.title or "A picture"

    @property
    def media_type(self) -> str:
        return next(kind for sign, kind in _PICTURE_STARTS.items() if self.picture.startswith(sign))


class QuestionSlide(_Slide, frozen=True, tag="question"):
    question: Question
    method: Method = Method()
    record: Record | None = None
    """None until it has been solved."""

    STEPS = (
        SlideStep.QUESTION,
        SlideStep.GUESS,
        SlideStep.BRIDGE,
        SlideStep.CONTEXTS,
        SlideStep.PATTERNS,
        SlideStep.SYMMETRIES,
        SlideStep.SVM,
        SlideStep.ANSWER,
    )

    def __post_init__(self) -> None:
        if self.record and self.record.verdict.question != self.question:
            raise ValueError("the evidence is for another question")

    @property
    def heading(self) -> str:
        return str(self.question.stem)

    @property
    def subject(self) -> Question:
        return self.question

    @property
    def possible_steps(self) -> tuple[SlideStep, ...]:
        has_bridge = self.record and self.record.decided.bridges
        return tuple(step for step in self.STEPS if has_bridge or step != SlideStep.BRIDGE)

    def solve(self, solver: Solver, progress: Progress | None = None) -> Record:
        return Record.of(self.question, solver, progress)

    def with_key(self, key: int | None) -> "QuestionSlide":
        question, record = replace(self.question, answer=key), self.record
        if record:
            record = Record(replace(record.decided, question=question), record.pairs)
        return structs.replace(self, question=question, record=record)


class CompletionSlide(_Slide, frozen=True, tag="completion"):
    question: GapQuestion
    method: Method = Method()
    record: CompletionRecord | None = None

    STEPS = SlideStep.QUESTION, SlideStep.ANSWER

    def __post_init__(self) -> None:
        terms = self.question.terms
        if len(terms) != PLACES or terms.count("") != 1:
            raise ValueError("a completion has three words and one empty place")
        for term in filter(None, terms):
            clean_term(term)

    @property
    def heading(self) -> str:
        return str(self.question)

    @property
    def subject(self) -> GapQuestion:
        return self.question

    def solve(self, solver: Solver, progress: Progress | None = None) -> CompletionRecord:
        return CompletionRecord.of(self.question, solver, progress)


class PairSlide(_Slide, frozen=True, tag="pair"):
    pair: Pair
    method: Method = Method()
    record: PairRecord | None = None

    STEPS = SlideStep.QUESTION, SlideStep.BRIDGE, SlideStep.CONTEXTS

    @property
    def heading(self) -> str:
        return str(self.pair)

    @property
    def subject(self) -> Pair:
        return self.pair

    def solve(self, solver: Solver, progress: Progress | None = None) -> PairRecord:
        return PairRecord.of(self.pair, solver, progress)


class SentenceSlide(_Slide, frozen=True, tag="sentence"):
    sentence: str
    pair: Pair

    STEPS = SlideStep.SENTENCE, SlideStep.SLOTS, SlideStep.PATTERNS

    def __post_init__(self) -> None:
        self.mine_patterns()

    @property
    def heading(self) -> str:
        return self.sentence

    def mine_patterns(self) -> SentencePatterns:
        return sentence_patterns(self.sentence, self.pair)


class ViewSlide(_Slide, frozen=True, tag="view"):
    title: str
    page: str
    state: dict[str, Any] = {}
    """What the page needs to show the view again."""
    source: str = BUNDLED
    picture: bytes = b""
    """The view as it was saved, in PNG."""

    @property
    def heading(self) -> str:
        return self.title


SolvedSlide = QuestionSlide | CompletionSlide | PairSlide
"""Each has a `subject`, a `method`, and the `record` that its `solve` makes."""
Slide = TextSlide | PictureSlide | SolvedSlide | SentenceSlide | ViewSlide
