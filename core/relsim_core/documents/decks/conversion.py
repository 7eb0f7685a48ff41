"""Between a deck's slides and its file's fields.

Where a class and its fields have the same names, msgspec converts one into the other. Each name
that differs is mapped here.
"""

from dataclasses import astuple
from typing import Any, TypeVar

import msgspec
from msgspec import structs

from relsim_core.analogy.method.pair_counts import HitCount, Lender, Occurrence, PairSummary, Phrase
from relsim_core.analogy.verdict import Verdict
from relsim_core.documents.decks import schema
from relsim_core.documents.decks.record import Record
from relsim_core.documents.decks.recorded_counts import RecordedCounts
from relsim_core.documents.decks.slides import (
    CompletionSlide,
    Method,
    PairSlide,
    PictureSlide,
    QuestionSlide,
    SentenceSlide,
    Slide,
    SlideStep,
    TextSlide,
    ViewSlide,
)
from relsim_core.evidence.remote.base import QueryBudget
from relsim_core.text.pairs import Pair, Question

T = TypeVar("T")

_PLAIN_SLIDES: dict[type, Any] = {
    TextSlide: schema.TextSlideFields,
    PictureSlide: schema.PictureSlideFields,
    CompletionSlide: schema.CompletionSlideFields,
    PairSlide: schema.PairSlideFields,
    SentenceSlide: schema.SentenceSlideFields,
    ViewSlide: schema.ViewSlideFields,
}


def slide_to_fields(slide: Slide) -> schema.SlideFields:
    if not isinstance(slide, QuestionSlide):
        return _convert(slide, _PLAIN_SLIDES[type(slide)])
    record = None
    if slide.record:
        counts = list(map(_counts_to_fields, slide.record.pairs))
        record = schema.RecordFields(_verdict_to_fields(slide.record.decided), counts)
    question = _convert(slide.question, schema.QuestionFields)
    method = _convert(slide.method, schema.MethodFields)
    skipped = list(map(str, slide.skipped))
    return schema.QuestionSlideFields(question, method, record, notes=slide.notes, skipped=skipped)


def slide_from_fields(fields: schema.SlideFields) -> Slide:
    if not isinstance(fields, schema.QuestionSlideFields):
        kind = next(kind for kind, stored in _PLAIN_SLIDES.items() if isinstance(fields, stored))
        return _convert(fields, kind)
    record = None
    if fields.record:
        counts = list(map(_counts_from_fields, fields.record.pairs))
        record = Record(_verdict_from_fields(fields.record.outcome), counts)
    method = _convert(fields.method or {}, Method)
    question, skipped = _convert(fields.question, Question), tuple(map(SlideStep, fields.skipped))
    return QuestionSlide(question, method, record, notes=fields.notes, skipped=skipped)


def _convert(value: object, kind: type[T], **changes: object) -> T:
    return msgspec.convert(msgspec.to_builtins(value) | changes, kind)


def _verdict_to_fields(verdict: Verdict) -> schema.VerdictFields:
    named = msgspec.to_builtins(verdict)
    named["settings"]["pooled"] = verdict.settings.extended
    for choice in named["choices"]:
        choice["witnesses"] = choice["groups_used"]
    return msgspec.convert(named, schema.VerdictFields)


def _verdict_from_fields(fields: schema.VerdictFields) -> Verdict:
    named = msgspec.to_builtins(fields)
    named["settings"]["extended"] = fields.settings.pooled
    for choice in named["choices"]:
        choice["groups_used"] = choice["witnesses"]
    return msgspec.convert(named, Verdict)


def _counts_to_fields(counts: RecordedCounts) -> schema.PairCountFields:
    def rows(table: dict[str, HitCount]) -> dict[str, schema.CountRow]:
        return {pattern: schema.CountRow(*vars(count).values()) for pattern, count in table.items()}

    summary, borrowed = counts.summary, counts.summary.borrowed_cooccurrences
    return schema.PairCountFields(
        pair=_convert(summary.pair, schema.PairFields),
        forms=summary.forms,
        cooccurrences=_convert(summary.cooccurrences, schema.CountFields),
        frequencies=summary.frequencies,
        pair_hits=rows(counts.pair_hits),
        first_hits=rows(counts.slot_hit_tables[0]),
        second_hits=rows(counts.slot_hit_tables[1]),
        lent_by={text: list(map(astuple, lenders)) for text, lenders in summary.lenders.items()},
        seen={
            pattern: [_convert(each, schema.OccurrenceFields) for each in found]
            for pattern, found in counts.seen.items()
        },
        ration=_convert(counts.budget, schema.BudgetFields),
        phrases={text: astuple(phrase) for text, phrase in summary.phrases.items()},
        recounted=rows(counts.second_source_hits),
        lent_together=_convert(borrowed, schema.CountFields) if borrowed else None,
    )


def _counts_from_fields(fields: schema.PairCountFields) -> RecordedCounts:
    def counts(table: dict[str, schema.CountRow]) -> dict[str, HitCount]:
        return {pattern: HitCount(*structs.astuple(row)) for pattern, row in table.items()}

    pair, budget = _convert(fields.pair, Pair), _convert(fields.ration or {}, QueryBudget)
    summary = PairSummary(
        pair,
        fields.forms,
        fields.frequencies,
        _convert(fields.cooccurrences, HitCount),
        {text: tuple(Lender(*row) for row in rows) for text, rows in fields.lent_by.items()},
        _convert(fields.lent_together, HitCount) if fields.lent_together else None,
        has_second_source=budget.patterns > 0,
        phrases={text: Phrase(*row) for text, row in fields.phrases.items()},
    )
    return RecordedCounts(
        summary,
        budget,
        pair_hits=counts(fields.pair_hits),
        slot_hit_tables=(counts(fields.first_hits), counts(fields.second_hits)),
        second_source_hits=counts(fields.recounted),
        seen={
            pattern: [_convert(each, Occurrence, pair=vars(pair)) for each in found]
            for pattern, found in fields.seen.items()
        },
    )
