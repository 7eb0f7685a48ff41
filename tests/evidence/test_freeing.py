"""What a source holds goes as soon as the source does, with no help from the garbage collector."""

import gc
import weakref

import pytest

from relsim_core import Pair, Solver
from relsim_core.evidence.opening import open_source
from relsim_core.evidence.query import Query, Wildcard
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.models import WordModels
from relsim_core.symmetric.neighbours import NeighbourTable


@pytest.fixture(autouse=True)
def _no_collector():
    gc.disable()
    yield
    gc.enable()


def parts_of(*roots):
    """Weak references to every object of ours that the roots hold, caches included."""
    seen, waiting = {}, list(roots)
    while waiting:
        each = waiting.pop()
        if id(each) not in seen and not isinstance(each, type):
            seen[id(each)] = each
            if hasattr(each, "__closure__"):  # A function, whose globals belong to no source.
                waiting += each.__closure__ or ()
            else:
                waiting += gc.get_referents(each)
    ours = [each for each in seen.values() if type(each).__module__.startswith("relsim_core")]
    return [weakref.ref(each) for each in ours if not isinstance(each, tuple)]


def alive(references):
    return {type(each()).__name__ for each in references if each() is not None}


@pytest.mark.parametrize(("kind", "part"), [("index", "Vocabulary"), ("pack", "CountTable")])
def test_a_dropped_source_is_freed(worked_folder, kind, part):
    source = open_source(worked_folder / kind)
    assert source.count(Query.parse("lion * * * cat")).value
    assert source.contexts(Query((Wildcard.WORD, "is", "a", "large", "cat")), 5)
    parts = parts_of(source)
    assert part in alive(parts)
    del source
    assert not alive(parts)


def test_dropped_word_models_are_freed_with_their_pack(worked_folder):
    lexicon = Lexicon(open_source(worked_folder / "pack"))
    models, neighbours = WordModels(lexicon), NeighbourTable(lexicon)
    for name in models.names:
        models.model(name).neighbours("lion", 3)
        models.model(name).similarities([Pair("lion", "tiger")])
    lexicon.graph.cosine(lexicon.entry("lion"), lexicon.entry("tiger"))
    assert neighbours.of(lexicon.sense("lion"))
    parts = parts_of(models, neighbours)
    assert {"Pack", "PatternGraph", "PatternSpace", "HigherOrder", "DenseModel"} <= alive(parts)
    del lexicon, models, neighbours
    assert not alive(parts)


@pytest.mark.parametrize("kind", ["wikipedia", "opensearch"])
def test_a_dropped_remote_source_is_freed(kind):
    """Opening sends nothing."""
    source = open_source(f"{kind}:http://127.0.0.1:1/a", counts="infini-gram:http://127.0.0.1:1/")
    parts = parts_of(source)
    assert "Service" in alive(parts)
    del source
    assert not alive(parts)


def test_a_source_is_freed_after_solving(worked_folder):
    source = open_source(worked_folder / "pack")
    assert Solver(source).solve("ostrich:bird", "lion:cat").choices[0].symmetries[0]
    parts = parts_of(source)
    del source
    assert "Pack" not in alive(parts)
