"""Finding every entry's nearest neighbours."""

import numpy as np
from scipy import sparse

from relsim_core.building.terms import Terms
from relsim_core.evidence.pack.table import Cells
from relsim_core.storage.formats import Array
from relsim_core.symmetric.matrices import ppmi_matrix, unit_sparse_rows
from relsim_core.symmetric.neighbours import (
    COSINE_STEPS,
    ROLE_SHARE,
    SP_WEIGHT,
    STORED_NEIGHBOURS,
)
from relsim_core.symmetric.vectors import Vectors
from relsim_core.tasks.progress import Progress

_ROWS_AT_ONCE = 512
_GROUPS = 128


def nearest_neighbours(
    terms: Terms, window: Vectors, role: Vectors, links: sparse.csr_array, progress: Progress
) -> Cells:
    """Cells of (entry, neighbour, 0, SP cosine). Names neighbour only names."""
    second_order = unit_sparse_rows(ppmi_matrix(links))
    parts, done = [np.zeros((4, 0), np.int32)], 0
    for entries in np.flatnonzero(~terms.is_name), np.flatnonzero(terms.is_name):
        lenders = entries[entries < terms.attested_size]
        # Weighted beforehand, so that one product gives `vector_cosine`.
        weighted = [(1 - ROLE_SHARE) * window[lenders], ROLE_SHARE * role[lenders]]
        dense, linked = np.hstack(weighted).T, second_order[lenders].T.tocsr()
        for start in range(0, len(entries) if len(lenders) else 0, _ROWS_AT_ONCE):
            progress.report("Finding neighbours", done + start, len(terms.entries))
            rows = entries[start : start + _ROWS_AT_ONCE]
            scores = np.hstack([window[rows], role[rows]]) @ dense
            sp = second_order[rows] @ linked
            shared = sp.tocoo()
            scores[shared.row, shared.col] += SP_WEIGHT * shared.data
            itself = np.arange(start, min(start + len(rows), len(lenders)))
            scores[itself - start, itself] = 0
            row, column = highest(scores, STORED_NEIGHBOURS)
            cosines = np.rint(sp[row, column] * COSINE_STEPS) if len(row) else row
            parts.append(np.array([rows[row], lenders[column], 0 * row, cosines], np.int32))
        done += len(entries)
    cells = np.hstack(parts)
    return Cells(*cells[:, np.lexsort(cells[1::-1])])


def highest(scores: Array, top: int) -> tuple[Array, Array]:
    """The rows and columns of each row's `top` highest positive scores.

    If a row is dealt into groups, `top` of its scores reach the `top`th highest of the groups'
    maxima. Few others do, so few are left to sort.
    """
    floor = np.full((len(scores), 1), np.finfo(np.float32).tiny, np.float32)
    if dealt := scores.shape[1] // _GROUPS * _GROUPS:
        maxima = scores[:, :dealt].reshape(len(scores), -1, _GROUPS).max(axis=1)
        floor = np.maximum(floor, np.sort(maxima)[:, [-top]])
    rows, columns = np.divmod(np.flatnonzero(scores >= floor), scores.shape[1])
    order = np.lexsort((-scores[rows, columns], rows))
    is_kept = np.arange(len(rows)) - rows.searchsorted(rows) < top
    return rows[is_kept], columns[order][is_kept]
