import random

import pytest

from relsim_core import Solver
from relsim_core.building.opening import forget_words, learn_words
from relsim_core.evidence.index.source import Index
from relsim_core.tasks.progress import Progress
from support.corpora import index_of

YOUNG = {"Stute": "Fohlen", "Hündin": "Welpe", "Kuh": "Kalb", "Ziege": "Zicklein", "Sau": "Ferkel"}
TOOLS = {"Säge": "Brett", "Schere": "Tuch", "Feile": "Blech", "Axt": "Stamm", "Sense": "Gras"}


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    """It never says that a goat has a kid."""
    chance, lines = random.Random(0), []
    for _ in range(120):
        for kind, ending in zip(
            (YOUNG, YOUNG.values(), TOOLS, TOOLS.values()),
            ("grasen", "spielen", "rosten", "liegen"),
            strict=True,
        ):
            a, b = chance.sample(list(kind), 2)
            lines.append(f"Wir sehen, dass {a} und {b} {ending}.")
        mother, tool = chance.choice(list(YOUNG)), chance.choice(list(TOOLS))
        lines += [f"Die {mother} säugt ihr {YOUNG[mother]}."] * (mother != "Ziege")
        lines.append(f"Die {tool} schneidet das {TOOLS[tool]}.")
    folder = index_of(lines, tmp_path_factory.mktemp("german")).folder
    learn_words(folder, Progress())
    return folder


def test_solving_borrows_from_the_neighbours_that_another_language_shows(german):
    solver = Solver(german)
    verdict = solver.solve("Kuh:Kalb", "Säge:Brett", "Ziege:Zicklein", "Ferkel:Sau")
    assert (verdict.pick, verdict.unknown) == (1, ())
    nearest = {each.word for each in verdict.choices[1].words[0].neighbours[:4]}
    assert nearest == set(YOUNG) - {"Ziege"}
    best = solver.patterns("Ziege:Zicklein")[0]
    assert (best.pattern, best.borrowed) == ("X säugt ihr Y", True)
    assert not any("bundled" in note for note in verdict.notes)


def test_forgetting_goes_back_to_the_bundled_neighbours(tmp_path):
    folder = index_of(["zorbs and quibs glow"] * 3, tmp_path).folder
    assert learn_words(folder, Progress()) > 0
    assert Solver(folder).knowledge.lexicon.entry("zorbs") is not None
    forget_words(folder, Progress())
    assert Index(folder).pack is None
    assert Solver(folder).knowledge.lexicon.entry("zorbs") is None
    assert len(list(folder.glob("relsim-part-*"))) == 2
