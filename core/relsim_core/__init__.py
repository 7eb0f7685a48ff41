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
