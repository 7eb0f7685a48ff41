"""The public names for solving, and how their results show in a notebook."""

from relsim_core.analogy.completion.result import Completion
from relsim_core.analogy.relate.profile import PairProfile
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


def _verdict_html(verdict: Verdict) -> str:
    from relsim_core.documents.reports import verdict_fragment

    return verdict_fragment(verdict)


def _result_html(result: object) -> str:
    from relsim_core.documents.result_tables import result_html

    return result_html(result)


# Jupyter looks for this method. It is added here so that a result need not know the report writer.
Verdict._repr_html_ = _verdict_html  # type: ignore[attr-defined]
Completion._repr_html_ = PairProfile._repr_html_ = _result_html  # type: ignore[attr-defined]
