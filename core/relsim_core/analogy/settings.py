"""The two presets, and their parameters under the paper's names."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from relsim_core.errors import InputError
from relsim_core.symmetric.neighbours import STORED_NEIGHBOURS


@dataclass(frozen=True, order=True)
class Switch:
    """One piece of evidence that a user may do without, to see what it was worth."""

    kind: Literal["pattern", "symmetry", "neighbour", "group"]
    name: str
    term: str = ""
    """The word that a neighbour stands in for."""

    def __str__(self) -> str:
        name = self.name if self.kind == "symmetry" else f"“{self.name}”"
        return f"the {self.kind} {name}" + (f" of “{self.term}”" if self.term else "")


@dataclass(frozen=True)
class Settings:
    preset: str
    description: str
    extended: bool
    """Whether inflections are folded, neighbours lend patterns and the SVM has further features."""
    max_length: int = 5
    max_gap: int = 2
    max_skips: int = 2
    threshold: int = 5
    min_support: int = 2
    top_patterns: int = 10
    """0 keeps them all."""
    neighbours: int = 0
    off: frozenset[Switch] = frozenset()
    """What is left out. No other pattern or neighbour takes the place of one that is."""
    bridge: tuple[str, bool] | None = None
    """The name of a bridge that a user chose for the stem, and whether it applies in reverse."""
    common_patterns: frozenset[str] | None = None
    """In a study, the patterns that pass T over all the pairs of its file."""

    def without_off(self, patterns: Iterable[str]) -> list[str]:
        off = {switch.name for switch in self.off if switch.kind == "pattern"}
        return [pattern for pattern in patterns if pattern not in off]

    def changed(self, values: Mapping[str, int | str]) -> "Settings":
        settings = self
        for name, value in values.items():
            if name not in PARAMETERS:
                raise InputError(
                    f"“{name}” is not a parameter. Use one of {', '.join(PARAMETERS)}."
                )
            field, allowed = PARAMETERS[name]
            text = str(value).strip()
            if not (text.isdecimal() and len(text) < 12 and int(text) in allowed):
                raise InputError(
                    f"{name} must be a whole number from {allowed[0]} to {allowed[-1]:,}, "
                    f"not “{value}”."
                )
            settings = replace(settings, **{field: int(text)})  # type: ignore[arg-type]
        return settings

    def idle_parameters(self) -> list[str]:
        """The changed parameters that this preset has no use for."""
        preset = PRESETS[self.preset]
        return [
            name
            for name in (("g", "G") if self.extended else ("neighbours",))
            if getattr(self, PARAMETERS[name][0]) != getattr(preset, PARAMETERS[name][0])
        ]


PARAMETERS = {
    "L": ("max_length", range(2, 9)),
    "g": ("max_gap", range(6)),
    "G": ("max_skips", range(6)),
    "T": ("threshold", range(10**9 + 1)),
    "theta": ("min_support", range(10**9 + 1)),
    "θ": ("min_support", range(10**9 + 1)),
    "n": ("top_patterns", range(100_001)),
    "neighbours": ("neighbours", range(STORED_NEIGHBOURS + 1)),
}

PRESETS = {
    "default": Settings(
        "default",
        "Folds inflections, uses every pattern, borrows patterns from SP neighbours, and gives "
        "the SVM bridge sentences and further features beside the eight scores.",
        extended=True,
        threshold=0,
        min_support=0,
        top_patterns=0,
        neighbours=STORED_NEIGHBOURS,
    ),
    "paper": Settings(
        "paper",
        "Bollegala and colleagues' method as published: the words as typed, each pair's top ten "
        "patterns, and an SVM on the eight scores alone.",
        extended=False,
    ),
}


def preset_settings(name: str) -> Settings:
    if name not in PRESETS:
        raise InputError(f"“{name}” is not a preset. Use {' or '.join(PRESETS)}.")
    return PRESETS[name]
