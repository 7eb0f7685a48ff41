"""Solve word analogies and show why. The names below are the public API; see `docs/python.md`.

>>> from relsim_core import Solver
>>> verdict = Solver().solve("puppy:dog", "hoof:pony", "kitten:cat", "nest:robin")
>>> verdict.pick
1
"""

from importlib import import_module
from typing import TYPE_CHECKING

from relsim_core.analogy.completion.result import Completion as _Completion
from relsim_core.analogy.relate.profile import PairProfile as _PairProfile
from relsim_core.analogy.solver import Solver
from relsim_core.analogy.verdict import Verdict
from relsim_core.errors import InputError, RelSimError, SourceError
from relsim_core.text.pairs import Pair, Question
from relsim_core.text.questions import read_questions

if TYPE_CHECKING:
    from relsim_core.api.evaluations import (
        evaluate_analogies,
        evaluate_antonymy,
        evaluate_categories,
        evaluate_completion,
        evaluate_similarity,
    )
    from relsim_core.api.indexes import build_index
    from relsim_core.api.results import to_frame
    from relsim_core.api.words import Words

__all__ = [
    "InputError",
    "Pair",
    "Question",
    "RelSimError",
    "Solver",
    "SourceError",
    "Verdict",
    "Words",
    "build_index",
    "evaluate_analogies",
    "evaluate_antonymy",
    "evaluate_categories",
    "evaluate_completion",
    "evaluate_similarity",
    "read_questions",
    "to_frame",
]
_MODULES = {"Words": "words", "build_index": "indexes", "to_frame": "results"}

if not TYPE_CHECKING:  # A type checker would take any misspelt name for one of these.

    def __getattr__(name):
        """Some of these need scipy, which solving does without."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.api.{_MODULES.get(name, 'evaluations')}"), name)


def __dir__() -> list[str]:
    return __all__


def _verdict_html(verdict: Verdict) -> str:
    from relsim_core.documents.reports import verdict_fragment

    return verdict_fragment(verdict)


def _result_html(result: object) -> str:
    from relsim_core.documents.result_tables import result_html

    return result_html(result)


# Jupyter looks for this method. It is added here so that a result need not know the report writer.
Verdict._repr_html_ = _verdict_html  # type: ignore[attr-defined]
_Completion._repr_html_ = _PairProfile._repr_html_ = _result_html  # type: ignore[attr-defined]
