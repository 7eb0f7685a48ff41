"""Figures that others published for the 374 SAT questions. None of them was measured here."""

from dataclasses import dataclass

PUBLISHED_NOTE = "Published for the 374 SAT questions, with other sources, and not measured here."
_TABLE_2, _TABLE_3 = (f"Bollegala, Goto, Duc and Ishizuka, Table {number}" for number in (2, 3))


@dataclass(frozen=True)
class Published:
    name: str
    accuracy: float
    ci95: tuple[float, float] | None
    cited_from: str


PUBLISHED_METHODS = (
    Published("RelBERT large", 0.733, None, "Ushio, Camacho-Collados and Schockaert, 2023"),
    Published("college applicants", 0.570, (0.520, 0.623), _TABLE_3),
    Published("LRA (Turney)", 0.561, (0.516, 0.612), _TABLE_3),
    Published("the paper’s SVM", 0.492, (0.443, 0.546), _TABLE_3),
    Published("VSM (Turney and Littman)", 0.471, (0.422, 0.525), _TABLE_3),
)
PUBLISHED_TYPES = tuple(
    Published(f"the paper’s T{number}", accuracy, None, _TABLE_2)
    for number, accuracy in enumerate((0.337, 0.341, 0.359, 0.290, 0.294, 0.353, 0.437, 0.434), 1)
)
PUBLISHED = PUBLISHED_METHODS + PUBLISHED_TYPES
