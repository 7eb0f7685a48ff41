"""The words whose labels are given, and what can be wrong with them."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from relsim_core.errors import InputError
from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.nodes import Nodes
from relsim_core.symmetric.categories.propagation import NO, YES
from relsim_core.symmetric.lexicon import Lexicon

MAX_SEEDS = 500
_NAMED = 5


@dataclass(frozen=True)
class Seeds:
    yes: tuple[str, ...]
    no: tuple[str, ...] = ()

    @property
    def terms(self) -> tuple[str, ...]:
        return self.yes + self.no

    def given(self, term: str) -> bool | None:
        return True if term in self.yes else False if term in self.no else None

    def labels(self, nodes: Nodes) -> Array:
        labels = np.zeros(len(nodes), np.int8)
        for terms, label in (self.no, NO), (self.yes, YES):
            labels[[nodes.numbers[term] for term in terms if term in nodes.numbers]] = label
        return labels

    def corrected(self, forms: tuple[str, ...], member: bool | None) -> "Seeds":
        """With a word, in all its `forms`, moved to one side, or for None to neither."""
        yes, no = (tuple(t for t in side if t not in forms) for side in (self.yes, self.no))
        if member is None:
            return Seeds(yes, no)
        return Seeds(yes + forms[:1], no) if member else Seeds(yes, no + forms[:1])


def check_seeds(lexicon: Lexicon, seeds: Seeds, needs_both_labels: bool) -> list[str]:
    """Refuses seeds that cannot be used, and returns a notice for each doubtful one."""
    if len(seeds.terms) > MAX_SEEDS:
        raise InputError(f"There are {len(seeds.terms):,} seeds; the limit is {MAX_SEEDS}.")
    senses = {term: lexicon.sense(term) for term in seeds.terms}
    readings = {t: s.entry if s and not s.is_head_word else t for t, s in senses.items()}
    outside = {readings[term]: term for term in seeds.no}
    for term in seeds.yes:
        if other := outside.get(readings[term]):
            named = f"“{term}”" if term == other else f"“{term}” is the same word as “{other}”, and"
            raise InputError(f"{named} cannot both belong and not belong. Keep it on one side.")
    notices = {t: _unknown(lexicon, t) for t, sense in senses.items() if sense is None}
    sides = [("belongs", seeds.yes)]
    if needs_both_labels:
        sides.append(("doesn’t belong", seeds.no))
    for side, terms in sides:
        if all(term in notices for term in terms):
            faults = [notices[term] for term in terms[:_NAMED]]
            raise InputError(" ".join([*faults, f"Give at least one known word that {side}."]))
    return list(notices.values()) + [
        f"The seed “{term}” is not known as a whole, so it is read as a kind of “{sense.word}”."
        for term, sense in senses.items()
        if sense and sense.is_head_word
    ]


def unconnected_seeds(seeds: Seeds, nodes: Nodes, graph: sparse.csr_array) -> list[str]:
    """Those from which no path leads to a word that is to be sorted."""
    _, parts = connected_components(graph, directed=False)
    to_sort = set(parts[seeds.labels(nodes) == 0].tolist())
    known = [term for term in dict.fromkeys(seeds.terms) if term in nodes.numbers]
    return [term for term in known if to_sort and parts[nodes.numbers[term]] not in to_sort]


def quoted(terms: list[str]) -> str:
    more = f" and {len(terms) - _NAMED:,} more" if len(terms) > _NAMED else ""
    return ", ".join(f"“{term}”" for term in terms[:_NAMED]) + more


def _unknown(lexicon: Lexicon, term: str) -> str:
    hint = " or ".join(f"“{word}”" for word in lexicon.suggestions(term))
    return f"The seed “{term}” is unknown." + (f" Did you mean {hint}?" if hint else "")
