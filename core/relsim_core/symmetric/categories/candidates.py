"""Words to sort, for a user who brings none: those of the vocabulary that lie near the seeds."""

import numpy as np

from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.nodes import Nodes, read_nodes
from relsim_core.symmetric.categories.seeds import Seeds
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.matrices import directed_links
from relsim_core.symmetric.neighbours import vector_cosine
from relsim_core.tasks.progress import Progress

NEAR_MEMBERS = 100
NEAR_OTHERS = 60
"""Without words from outside the category, a cut would have nothing to tell it from."""

_COMMONEST = 30_000
_LINK_BONUS = 0.15


def propose_words(lexicon: Lexicon, seeds: Seeds, progress: Progress) -> list[str]:
    progress.report("Finding words near the seeds")
    yes, no = read_nodes(lexicon, seeds.yes), read_nodes(lexicon, seeds.no)
    given = np.append(yes.entries, no.entries)
    # Names are proposed only for seeds that are names, and common words only for common words.
    kinds = {lexicon.words[entry][:1].isupper() for entry in given}
    common = np.setdiff1d(np.argsort(-lexicon.counts, kind="stable")[:_COMMONEST], given)
    pool = np.array([e for e in common if lexicon.words[e][:1].isupper() in kinds], np.int64)
    window, role, directed = lexicon.window[pool], lexicon.role[pool], directed_links(lexicon.graph)

    def closeness(nodes: Nodes, which: slice) -> Array:
        entries = nodes.entries[which]
        linked = (directed[entries] + directed[:, entries].T)[:, pool] > 0
        centre = (unit_rows(vectors[which].sum(axis=0)) for vectors in (nodes.window, nodes.role))
        cosines = vector_cosine(window @ next(centre), role @ next(centre))
        return cosines + _LINK_BONUS * linked.sum(axis=0) / len(entries)

    def nearest(scores: Array, most: int) -> list[int]:
        best = np.argsort(-scores, kind="stable")[:most]
        return pool[best[scores[best] > 0]].tolist()

    found = nearest(closeness(yes, slice(None)), NEAR_MEMBERS)
    others = min(len(no), NEAR_OTHERS)
    for seed in range(others):
        progress.check()
        found += nearest(closeness(no, slice(seed, seed + 1)), NEAR_OTHERS // others)
    words = (lexicon.words[entry].lower() for entry in found)
    return list(dict.fromkeys(word for word in words if lexicon.entry(word) not in given))
