"""Putting the stem's bridges, and each choice's fit to them, into a verdict."""

from collections.abc import Callable
from dataclasses import replace

from relsim_core.analogy.verdict import ChoiceVerdict, Verdict
from relsim_core.relations.bridge import FITS, PARTLY_FITS
from relsim_core.relations.bridge_model import PairFits
from relsim_core.relations.bridge_reader import BridgeReader
from relsim_core.relations.reading import UNCLEAR, Agreement, Reading
from relsim_core.text.pairs import Pair

_SHOWN_EXAMPLES = 3


def with_bridges(
    verdict: Verdict,
    reader: BridgeReader,
    stem: PairFits | None,
    fits_of: Callable[[Pair], PairFits | None],
) -> Verdict:
    pair = verdict.question.stem
    return replace(
        verdict,
        bridges=reader.bridges_of(pair, stem),
        reading=_reading(reader, pair, stem, stem.first) if stem else None,
        choices=tuple(_tried(each, reader, stem, fits_of(each.pair)) for each in verdict.choices),
    )


def _tried(
    choice: ChoiceVerdict, reader: BridgeReader, stem: PairFits | None, own: PairFits | None
) -> ChoiceVerdict:
    tried = reader.tried_on(choice.pair, own, list(stem.weights) if stem else [])
    choice = replace(choice, bridges=tried, own_bridges=reader.bridges_of(choice.pair, own))
    if not own:
        return choice
    if not stem:
        return replace(choice, reading=_reading(reader, choice.pair, own, own.first))
    place, agreement = _agreement(reader, stem, own)
    return replace(
        choice,
        bridge_score=stem.score(own),
        stem_score=None if stem.is_chosen else own.score(stem),
        reading=_reading(reader, choice.pair, own, place),
        agreement=agreement,
    )


def _agreement(reader: BridgeReader, stem: PairFits, own: PairFits) -> tuple[int, Agreement | None]:
    """The bridge that names the choice, and how it stands to the stem's first. A choice that fits
    the stem's is named by it, so the name and the agreement cannot contradict each other."""
    forward, backward = stem.first, reader.model.opposites[stem.first]
    place = max((forward, backward), key=lambda each: own.fits[each])
    if own.fits[place] < FITS:
        place = own.first
    if min(stem.fits[forward], own.fits[place]) < PARTLY_FITS:
        return place, None
    return place, "same" if place == forward else "reversed" if place == backward else "other"


def _reading(reader: BridgeReader, pair: Pair, fits: PairFits, place: int) -> Reading:
    if fits.fits[place] < PARTLY_FITS:
        return Reading(UNCLEAR, (), reader.model.name)
    directed = reader.model.directed[place]
    examples = directed.examples_besides(pair)[:_SHOWN_EXAMPLES]
    return Reading(directed.template, examples, reader.model.name)
