"""A bridge: a sentence with X and Y that says how a pair's two words are related."""

import re
from dataclasses import dataclass
from functools import cached_property

from relsim_core.text.pairs import Pair

SLOT = re.compile(r"\{(?P<article>a )?(?P<letter>[XY])(?: (?P<form>plural|s|ing|ed))?\}")
"""`{a X}` has an article unless X is a mass noun, `{X}` only if X is a noun that cannot do without
one, and `{X ing}` is inflected."""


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
    examples: tuple[Pair, ...] = ()
    """A few typical ones. These and the wordings are found when a model is trained."""
    wordings: tuple[str, ...] = ()
    """The corpus's patterns that go with it, the most telling first. Y comes first in some."""


@dataclass(frozen=True)
class DirectedBridge:
    """A bridge as it applies to a pair. In reverse, the pair's second word takes the part of X."""

    bridge: Bridge
    reverse: bool

    @property
    def key(self) -> tuple[str, bool]:
        return self.bridge.name, self.reverse

    @property
    def gloss(self) -> str:
        return f"{self.bridge.gloss}, in reverse" if self.reverse else self.bridge.gloss

    def examples_besides(self, pair: Pair) -> tuple[Pair, ...]:
        others = (each for each in self.bridge.examples if {*each.terms} != {*pair.terms})
        return tuple(each.reversed() if self.reverse else each for each in others)

    @cached_property
    def wordings(self) -> tuple[str, ...]:
        return (
            tuple(map(swap_slots, self.bridge.wordings)) if self.reverse else self.bridge.wordings
        )

    @cached_property
    def template(self) -> str:
        """For people to read, with X for the pair's first word and Y for its second."""

        def plain(slot: re.Match[str]) -> str:
            letter = "XY"["XY".index(slot["letter"]) ^ self.reverse]
            return f"{letter}-{slot['form']}" if slot["form"] in ("s", "ing", "ed") else letter

        return SLOT.sub(plain, self.bridge.template)


@dataclass(frozen=True)
class PairBridge:
    """One of the bridges that a pair was read by. It is plain data, so a verdict can keep it."""

    name: str
    reverse: bool
    template: str
    gloss: str
    sentence: str
    weight: float
    fit: float
    examples: tuple[Pair, ...] = ()
    wordings: tuple[str, ...] = ()

    def to_json(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("template", "sentence", "weight", "fit")}


@dataclass(frozen=True)
class BridgeFit:
    """A pair put into another pair's bridge."""

    sentence: str
    fit: float | None
    """None when the model does not know the pair."""


FITS, PARTLY_FITS = 0.6, 0.3


def swap_slots(pattern: str) -> str:
    return pattern.translate(str.maketrans("XY", "YX"))


def fit_in_words(fit: float | None) -> str:
    if fit is None:
        return "unknown"
    return "fits" if fit >= FITS else "partly" if fit >= PARTLY_FITS else "no"
