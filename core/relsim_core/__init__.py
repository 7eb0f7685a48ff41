"""Solve word analogies and show why. The names below are the public API; see `docs/python.md`.

>>> from relsim_core import Solver
>>> verdict = Solver().solve("puppy:dog", "hoof:pony", "kitten:cat", "nest:robin")
>>> verdict.pick
1
"""

from importlib import import_module
from typing import TYPE_CHECKING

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
    from relsim_core.api.solving import (
        InputError,
        Pair,
        Question,
        RelSimError,
        Solver,
        SourceError,
        Verdict,
        read_questions,
    )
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
        """So that the command starts at once, and solving does without scipy."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if name in (solving := import_module(f"{__name__}.api.solving")).__all__:
            return getattr(solving, name)
        return getattr(import_module(f"{__name__}.api.{_MODULES.get(name, 'evaluations')}"), name)


def __dir__() -> list[str]:
    return __all__
