"""How sentences lie in the cluster, and the span queries that match them.

The name that the user gives is an alias of one or more parts, so that a load takes effect in one
step. Beside its tokens a sentence has their kinds, on which "any word" is matched.
"""

from collections.abc import Sequence
from itertools import groupby, product
from math import prod
from typing import Any

import msgspec

from relsim_core.evidence.query import Query, Slot, Wildcard
from relsim_core.evidence.remote.errors import FatalError
from relsim_core.evidence.remote.opensearch.cluster import Cluster
from relsim_core.text.tokens import is_word

Json = dict[str, Any]
FORMAT = {"format": "relsim-sentences", "version": 1}
_SEARCHED = {"type": "text", "analyzer": "whitespace", "norms": False}
_STORED = {"type": "keyword", "index": False, "doc_values": False}
MAPPINGS = {
    "_meta": FORMAT,
    "dynamic": "strict",
    "properties": {
        "tokens": _SEARCHED,
        "kinds": _SEARCHED,
        "text": {"type": "text", "index": False},
        "origin": _STORED,
        "place": {"type": "long", "index": False},
    },
}
_LONGEST_TOKEN = 120
"""The server would cut a much longer one in two."""
_MOST_CLAUSES = 1024


class _Mappings(msgspec.Struct):
    meta: Json = msgspec.field(default_factory=dict, name="_meta")


class _IndexPart(msgspec.Struct):
    mappings: _Mappings


def parts_of(cluster: Cluster) -> list[str]:
    """Another program's index is refused: every count in it would be zero."""
    with cluster.translating_errors():
        reply = cluster.client.indices.get_mapping(index=cluster.index)
        parts = msgspec.convert(reply, dict[str, _IndexPart])
    if not parts or any(part.mappings.meta != FORMAT for part in parts.values()):
        raise FatalError(
            f"The index “{cluster.index}” of {cluster.name} was not made by this version of "
            "`relsim index build`, and is left alone. Choose another name."
        )
    return sorted(parts)


def document(tokens: Sequence[str], text: str, origin: str, place: int) -> Json:
    return {
        "tokens": " ".join([token[:_LONGEST_TOKEN] for token in tokens]),
        "kinds": " ".join(["w" if is_word(token) else "o" for token in tokens]),
        "text": text,
        "origin": origin,
        "place": place,
    }


def clipped(query: Query) -> Query:
    return Query(tuple(s[:_LONGEST_TOKEN] if isinstance(s, str) else s for s in query.slots))


def span_query(query: Query) -> Json | None:
    """A phrase for each width of each gap: slop and intervals match something else. None when
    that is more than a server takes."""
    choices: list[list[list[Json]]] = []
    for is_gap, run in groupby(clipped(query).slots, lambda slot: slot is Wildcard.OPTIONAL):
        slots = list(run)
        widths = range(1, len(slots) + 1)
        gaps: list[list[Json]] = [[], *([{"span_gap": {"tokens": width}}] for width in widths)]
        choices.append(gaps if is_gap else [list(map(_clause, slots))])
    terms = len(query.slots) - query.slots.count(Wildcard.OPTIONAL)
    if not 0 < terms * prod(map(len, choices)) <= _MOST_CLAUSES:
        return None
    rows = ([clause for run in runs for clause in run] for runs in product(*choices))
    phrases = [
        {"span_near": {"clauses": row, "slop": 0, "in_order": True}} if len(row) > 1 else row[0]
        for row in rows
    ]
    return {"constant_score": {"filter": {"bool": {"should": phrases}}}}


def _clause(slot: Slot) -> Json:
    if isinstance(slot, str):
        return {"span_term": {"tokens": slot}}
    return {"span_field_masking": {"query": {"span_term": {"kinds": "w"}}, "field": "tokens"}}
