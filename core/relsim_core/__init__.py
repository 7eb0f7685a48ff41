"""Solve word analogies and show why. The names below are the public API; see `docs/commands.md`.

>>> from relsim_core import Solver
>>> verdict = Solver().solve("puppy:dog", "hoof:pony", "kitten:cat", "nest:robin")
>>> verdict.pick
1
"""

from relsim_core.analogy.solver import Solver
from relsim_core.analogy.verdict import Verdict
from relsim_core.errors import InputError, RelSimError, SourceError
from relsim_core.text.pairs import Pair, Question
from relsim_core.text.questions import read_questions

__all__ = [
    "InputError",
    "Pair",
    "Question",
    "RelSimError",
    "Solver",
    "SourceError",
    "Verdict",
    "read_questions",
]


def _notebook_html(verdict: Verdict) -> str:
    from relsim_core.documents.reports import verdict_fragment

    return verdict_fragment(verdict)


# Jupyter looks for this method. It is added here so that a verdict need not know the report writer.
Verdict._repr_html_ = _notebook_html  # type: ignore[attr-defined]
