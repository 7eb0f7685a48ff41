"""A bridge: a sentence with X and Y that says how a pair's two words are related."""

import re
from dataclasses import dataclass

SLOT = re.compile(r"\{(?P<article>a )?(?P<letter>[XY])(?: (?P<form>plural|s|ing|ed))?\}")
"""`{X}` is the word itself, `{a X}` has its article if it takes one, and `{X ing}` is inflected."""


@dataclass(frozen=True)
class Bridge:
    name: str
    family: str
    template: str
    parts: str
    """The parts of speech of X and Y, such as “verb noun”."""
    gloss: str
    broader: str | None
    """The name of a bridge that holds wherever this one does."""
    symmetric: bool
