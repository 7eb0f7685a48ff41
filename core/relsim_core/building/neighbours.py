"""Finding every entry's nearest neighbours."""

import numpy as np
from scipy import sparse

from relsim_core.building.terms import Terms
from relsim_core.evidence.pack.table import Cells
from relsim_core.storage.formats import Array
from relsim_core.symmetric.matrices import ppmi_matrix, unit_sparse_rows
from relsim_core.symmetric.neighbours import (
    COSINE_STEPS,
    SP_WEIGHT,
    STORED_NEIGHBOURS,
    vector_cosine,
)
from relsim_core.tasks.progress import Progress

_ROWS_AT_ONCE = 1024


def nearest_neighbours(
    terms: Terms, window: Array, role: Array, links: sparse.csr_array, progress: Progress
) -> Cells:
    """Cells of (entry, neighbour, 0, SP cosine). Names neighbour only names."""
    size = len(terms.entries)
    lenders = terms.attested_size
    is_name = terms.is_name
    second_order = unit_sparse_rows(ppmi_matrix(links))
    lender_columns = second_order[:lenders].T.tocsr()
    wanted = min(STORED_NEIGHBOURS, lenders)
    parts = []
    for start in range(0, size, _ROWS_AT_ONCE):
        progress.report("Finding neighbours", start, size)
        rows = np.arange(start, min(start + _ROWS_AT_ONCE, size))
        sp = (second_order[rows] @ lender_columns).toarray()
        scores = vector_cosine(window[rows] @ window[:lenders].T, role[rows] @ role[:lenders].T)
        scores += SP_WEIGHT * sp
        scores[(is_name[rows, None] != is_name[:lenders]) | (rows[:, None] == range(lenders))] = 0
        best = np.sort(np.argpartition(-scores, wanted - 1, axis=1)[:, :wanted], axis=1)
        row, column = np.repeat(rows - start, wanted), best.ravel()
        cells = np.array([row + start, column, 0 * row, np.rint(sp[row, column] * COSINE_STEPS)])
        parts.append(cells[:, scores[row, column] > 0].astype(np.int32))
    return Cells(*np.hstack(parts))
