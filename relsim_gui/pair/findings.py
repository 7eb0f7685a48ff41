"""What a worker finds for a request: the pair's profile, and what its tab shows."""

from dataclasses import dataclass

from relsim_core import InputError, Pair, Solver
from relsim_core.analogy.counts.word_knowledge import UnknownWord, bundled_knowledge
from relsim_core.analogy.relate.difference import PairDifference, compare_pairs
from relsim_core.analogy.relate.parallelogram import Parallelogram, parallelogram
from relsim_core.analogy.relate.profile import PairProfile
from relsim_core.analogy.relate.relation_map import RelationMap, map_relations
from relsim_core.tasks.progress import Progress
from relsim_gui.pair.request import DIFFERENCE, MAP, OVERVIEW, PairRequest

_SIMILAR_PAIRS = 20
_Detail = PairDifference | RelationMap | Parallelogram | str | None


@dataclass(frozen=True)
class PairFindings:
    request: PairRequest
    solver: Solver
    profile: PairProfile
    other: Pair | None
    unknown: tuple[UnknownWord, ...]
    """Of all the pairs."""
    detail: _Detail
    """Text says why there is none. The overview needs none."""


def find(
    request: PairRequest, solver: Solver, before: PairFindings | None, progress: Progress
) -> PairFindings:
    is_same = before and before.solver is solver and before.request.pair == request.pair
    if before and is_same and not before.profile.searches.failed:
        profile = before.profile
    else:
        profile = solver.relate(request.pair, top=_SIMILAR_PAIRS, progress=progress)
    other = next(iter((*request.others, *(each.pair for each in profile.similar))), None)
    unknown = (*profile.unknown, *solver.bridge_lookup(progress).unknown_words(request.others))
    try:
        detail = _detail(request, profile, other, solver, progress)
    except InputError as error:
        detail = str(error)
    return PairFindings(request, solver, profile, other, tuple(dict.fromkeys(unknown)), detail)


def _detail(
    request: PairRequest,
    profile: PairProfile,
    other: Pair | None,
    solver: Solver,
    progress: Progress,
) -> _Detail:
    if request.tab == OVERVIEW:
        return None
    lookup = solver.bridge_lookup(progress)
    if request.tab == MAP:
        return map_relations([request.pair, *request.others], lookup)
    if not other:
        return "Type a second pair above, to set it beside this one."
    if request.tab == DIFFERENCE:
        return compare_pairs(profile, solver.relate(other, top=0, progress=progress), lookup)
    return parallelogram(request.pair, other, bundled_knowledge().lexicon)
