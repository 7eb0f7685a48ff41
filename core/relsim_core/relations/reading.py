"""A pair's relation in a few words, as the JSON fields `reading` and `agreement` give it."""

from dataclasses import dataclass
from typing import Literal

from relsim_core.text.pairs import Pair

UNCLEAR = "no clear relation"

Agreement = Literal["same", "reversed", "other"]


@dataclass(frozen=True)
class Reading:
    """What a model makes of a pair. It is no evidence from the corpus."""

    relation: str
    """Such as “part and whole”, in the pair's order."""
    nearest: tuple[Pair, ...]
    model: str

    def to_json(self) -> dict[str, object]:
        nearest = [list(pair.terms) for pair in self.nearest]
        return {"relation": self.relation, "nearest": nearest, "model": self.model}
