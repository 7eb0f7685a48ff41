"""The deck file's fields. They are the format: none may be renamed, and a new one needs a default.
Version 2 added the bridges, the headline, the quotes and the phrases. Version 3 added `skipped`,
and the picture, completion and pair slides, whose records have modules of their own.

`conversion.py` turns them into the objects that the app works with, and back.
"""

from typing import Any, Literal

from msgspec import Struct

from relsim_core.documents.decks.completion_record import CompletionRecord
from relsim_core.documents.decks.pair_record import PairRecord


class PairFields(Struct):
    first: str
    second: str


class QuestionFields(Struct):
    stem: PairFields
    choices: list[PairFields]
    answer: int | None = None
    group: str | None = None


class NeighbourFields(Struct):
    word: str
    entry: int
    score: float
    vector_cosine: float
    sp_cosine: float


class WordFields(Struct):
    term: str
    neighbours: list[NeighbourFields]
    entry: str | None = None
    is_read_by_head: bool = False


class UnknownWordFields(Struct):
    word: str
    suggestions: list[str]


class ReadingFields(Struct):
    relation: str
    nearest: list[PairFields]
    model: str


class BridgeFields(Struct):
    name: str
    reverse: bool
    template: str
    gloss: str
    sentence: str
    weight: float
    fit: float
    examples: list[PairFields] = []
    wordings: list[str] = []


class BridgeFitFields(Struct):
    sentence: str
    fit: float | None


class QuoteFields(Struct):
    phrase: str
    count: int
    is_borrowed: bool = False


class ChoiceFields(Struct):
    pair: PairFields
    words: tuple[WordFields, WordFields]
    decision: float | None
    contributions: dict[str, float | None]
    features: dict[str, float | None]
    witnesses: list[str]
    reading: ReadingFields | None = None
    agreement: Literal["same", "reversed", "other"] | None = None
    bridges: list[BridgeFitFields] = []
    bridge_score: float | None = None
    own_bridges: list[BridgeFields] = []
    stem_score: float | None = None
    quotes: list[QuoteFields] = []


class SwitchFields(Struct):
    kind: Literal["pattern", "symmetry", "neighbour", "group"]
    name: str
    term: str = ""


class SettingsFields(Struct):
    preset: str
    description: str
    pooled: bool
    max_length: int = 5
    max_gap: int = 2
    max_skips: int = 2
    threshold: int = 5
    min_support: int = 2
    top_patterns: int = 10
    neighbours: int = 0
    off: list[SwitchFields] = []
    bridge: tuple[str, bool] | None = None
    common_patterns: list[str] | None = None


class SourceFields(Struct):
    kind: str
    name: str
    unit: str
    has_sentences: bool
    limits: str
    hosts: list[str] = []
    counts: str = ""


class SearchFields(Struct):
    done: int
    shared: int
    failed: int
    failures: list[str]
    cached: int = 0
    requests: int = 0


class VerdictFields(Struct):
    """The eight scores are not stored. They follow from the stored counts by equation 5."""

    question: QuestionFields
    pick: int | None
    reason: str
    stem_words: tuple[WordFields, WordFields]
    choices: list[ChoiceFields]
    baseline: float
    unknown: list[UnknownWordFields]
    notes: list[str]
    settings: SettingsFields
    source: SourceFields
    searches: SearchFields
    confidence: float | None = None
    encoder: str = "none"
    reading: ReadingFields | None = None
    bridges: list[BridgeFields] = []
    headline: str = ""


class CountFields(Struct):
    value: float | None
    borrowed: float = 0.0
    exact: bool = True
    estimated: bool = False
    asked: bool = True


class CountRow(Struct, array_like=True, omit_defaults=True):
    """A count in less room, for the tables of them."""

    value: float
    borrowed: float
    exact: bool
    estimated: bool = False
    asked: bool = True


class ContextFields(Struct):
    tokens: list[str]
    start: int
    end: int
    text: str
    origin: str
    times: int = 1


class LenderFields(Struct):
    first: str
    second: str
    weight: float
    count: float = 0.0


class OccurrenceFields(Struct, omit_defaults=True):
    context: ContextFields
    lender: LenderFields | None = None
    by_skipping: bool = False


class BudgetFields(Struct):
    patterns: int = 0
    totals: int = 0


class PairCountFields(Struct):
    pair: PairFields
    forms: tuple[list[str], list[str]]
    cooccurrences: CountFields
    frequencies: dict[str, tuple[float, float]]
    pair_hits: dict[str, CountRow] = {}
    first_hits: dict[str, CountRow] = {}
    second_hits: dict[str, CountRow] = {}
    lent_by: dict[str, list[tuple[str, str, float, float]]] = {}
    seen: dict[str, list[OccurrenceFields]] = {}
    ration: BudgetFields | None = None
    recounted: dict[str, CountRow] = {}
    lent_together: CountFields | None = None
    phrases: dict[str, tuple[str, str, int, bool]] = {}


class RecordFields(Struct):
    outcome: VerdictFields
    pairs: list[PairCountFields]


class MethodFields(Struct):
    source: str = "bundled"
    preset: str = "default"
    parameters: dict[str, int] = {}
    encoder: str = "none"
    svm: str | None = None


class _SlideFields(Struct, kw_only=True, tag_field="kind", omit_defaults=True):
    notes: str = ""
    skipped: list[str] = []


class TextSlideFields(_SlideFields, tag="text"):
    title: str
    text: str = ""


class QuestionSlideFields(_SlideFields, tag="question"):
    question: QuestionFields
    method: MethodFields | None = None
    record: RecordFields | None = None


class GapFields(Struct):
    terms: tuple[str, str, str, str]
    answers: list[str] = []
    group: str | None = None


class CompletionSlideFields(_SlideFields, tag="completion"):
    question: GapFields
    method: MethodFields | None = None
    record: CompletionRecord | None = None


class PairSlideFields(_SlideFields, tag="pair"):
    pair: PairFields
    method: MethodFields | None = None
    record: PairRecord | None = None


class PictureSlideFields(_SlideFields, tag="picture"):
    title: str
    picture: bytes
    caption: str = ""


class SentenceSlideFields(_SlideFields, tag="sentence"):
    sentence: str
    pair: PairFields


class ViewSlideFields(_SlideFields, tag="view"):
    title: str
    page: str
    state: dict[str, Any] = {}
    source: str = "bundled"
    picture: bytes = b""


SlideFields = (
    TextSlideFields
    | PictureSlideFields
    | QuestionSlideFields
    | CompletionSlideFields
    | PairSlideFields
    | SentenceSlideFields
    | ViewSlideFields
)
