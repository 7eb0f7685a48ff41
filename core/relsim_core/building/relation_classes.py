"""Relations as the classes that a model learns to tell apart."""

from collections.abc import Sequence

from relsim_core.building.relation_sets import Relation
from relsim_core.text.pairs import Pair

LabelledPair = tuple[Pair, int, int]
"""A pair, its class, and the class of its reverse."""


class RelationClasses:
    """A relation is a class, and so is its reverse unless it is symmetric."""

    def __init__(self, relations: Sequence[Relation]) -> None:
        self._relations: list[Relation] = []
        self.members: list[list[LabelledPair]] = []
        """Of each relation."""
        self.misses: list[LabelledPair] = []
        """Each with the classes that it and its reverse are not in."""
        for relation in relations:
            forward = len(self._relations)
            self._relations += [relation] * (1 if relation.symmetric else 2)
            backward = len(self._relations) - 1
            self.members.append([(pair, forward, backward) for pair in relation.pairs])
            self.misses += [(pair, forward, backward) for pair in relation.misses]

    def competing(self) -> list[list[bool]]:
        """Which classes must be told apart. Two collections may hold the same relation, and a
        relation's pairs belong to its broader one too."""
        rows = [(each.collection, each.name, each.broader) for each in self._relations]
        return [
            [
                own == other and name != above and broader != its_name
                for other, its_name, above in rows
            ]
            for own, name, broader in rows
        ]
