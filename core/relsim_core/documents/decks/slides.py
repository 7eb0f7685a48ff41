"""What a deck holds."""

from dataclasses import replace
from typing import Any

from msgspec import Struct, structs

from relsim_core.documents.decks.record import Record
from relsim_core.documents.decks.sentence_patterns import SentencePatterns, sentence_patterns
from relsim_core.errors import InputError
from relsim_core.evidence.opening import BUNDLED
from relsim_core.text.pairs import Pair, Question

MAX_SLIDES = 200


class Method(Struct, frozen=True):
    """What a question is solved with, as the command's options name it."""

    source: str = BUNDLED
    preset: str = "default"
    parameters: dict[str, int] = {}
    encoder: str = "none"
    svm: str | None = None


class _Slide(Struct, frozen=True, kw_only=True, tag_field="kind", omit_defaults=True):
    notes: str = ""


class TextSlide(_Slide, frozen=True, tag="text"):
    title: str
    text: str = ""

    @property
    def heading(self) -> str:
        return self.title


class QuestionSlide(_Slide, frozen=True, tag="question"):
    question: Question
    method: Method = Method()
    record: Record | None = None
    """None until it has been solved."""

    def __post_init__(self) -> None:
        if self.record and self.record.verdict.question != self.question:
            raise ValueError("the evidence is for another question")

    @property
    def heading(self) -> str:
        return str(self.question.stem)

    def with_key(self, key: int | None) -> "QuestionSlide":
        question, record = replace(self.question, answer=key), self.record
        if record:
            record = Record(replace(record.decided, question=question), record.pairs)
        return QuestionSlide(question, self.method, record, notes=self.notes)


class SentenceSlide(_Slide, frozen=True, tag="sentence"):
    sentence: str
    pair: Pair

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


Slide = TextSlide | QuestionSlide | SentenceSlide | ViewSlide


class Deck(Struct, frozen=True):
    title: str = ""
    slides: tuple[Slide, ...] = ()

    def __post_init__(self) -> None:
        if len(self.slides) > MAX_SLIDES:
            raise InputError(
                f"A deck holds at most {MAX_SLIDES} slides, and this would have "
                f"{len(self.slides):,}."
            )

    def without_notes(self) -> "Deck":
        return Deck(self.title, tuple(structs.replace(slide, notes="") for slide in self.slides))
