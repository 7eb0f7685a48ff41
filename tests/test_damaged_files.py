"""A damaged model, pack, index or deck is refused with our own error, or else can be used."""

import gzip
import io
import json
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
import zstandard
from hypothesis import given, settings

import relsim_data
from relsim_core import InputError, Pair, RelSimError, SourceError
from relsim_core.analogy.completion.ranker import Ranker
from relsim_core.analogy.svm.model import Svm
from relsim_core.documents.decks import read_deck, write_deck
from relsim_core.evidence.opening import open_source
from relsim_core.evidence.query import Query
from relsim_core.evidence.source import Side
from relsim_core.relations.adapter import Adapter
from relsim_core.relations.version_1.known_pairs import KnownPairs
from relsim_core.relations.version_1.reader import Layer, RelationReader
from relsim_core.storage import formats
from relsim_core.symmetric.antonymy import Antonymy
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.models import WordModels
from relsim_core.symmetric.neighbours import NeighbourTable
from support.damage import CHANCES, spoiling, spoilt_bytes, spoilt_value

# Sound files with absurd numbers in them may overflow, and give absurd scores.
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

LION = Pair("lion", "cat")
DECK = Path(__file__).parent / "documents" / "version-1.relsim"


def use_svm(path, _):
    svm = Svm.load(path)
    rows = np.ones((2, len(svm.features)))
    assert set(svm.decide(rows).contributions) == set(svm.groups)
    assert svm.values(rows).shape == (2,)
    assert isinstance(svm.baseline + svm.confidence([0.0, 1.0]), float)


def use_reader(path, _):
    reader = RelationReader.load(path)
    assert [len(half) for half in reader.halves(reader.read(np.ones((2, 4))))] == [2, 2]


def use_known_pairs(path, _):
    known, vectors = KnownPairs.load(path), np.eye(3)[:2]
    assert known.agreement(vectors, vectors) in ("same", "reversed", "other", None)
    assert isinstance(known.read(LION, vectors).relation, str)


def use_adapter(path, _):
    adapter = Adapter.load(path)
    assert isinstance(adapter.template, str)
    assert isinstance(adapter.layers, int)
    assert (adapter.matrices["head"].T @ adapter.matrices["head.bias"]).ndim == 1


def use_ranker(path, _):
    ranker = Ranker.load(path)
    assert ranker.scores({name: np.ones(3) for name in ranker.features}).shape == (3,)


def use_antonymy(path, lexicon):
    assert Antonymy.load(path).of_pairs(lexicon, [LION]).shape == (1,)


USES = {
    "svm-paper": use_svm,
    "reader": use_reader,
    "known": use_known_pairs,
    "adapter": use_adapter,
    "completion": use_ranker,
    "antonymy": use_antonymy,
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory, worked_folder):
    """A small file or folder of each kind."""
    folder = tmp_path_factory.mktemp("damaged")
    for name in "svm-paper", "completion", "antonymy":
        shutil.copyfile(relsim_data.MODELS / f"{name}.npz", folder / f"{name}.npz")
    for name in "pack", "index":
        shutil.copytree(worked_folder / name, folder / name)
    layers = (Layer(np.ones(shape), np.ones(shape[1])) for shape in [(4, 3), (3, 2), (3, 5)])
    RelationReader(*layers).save(folder / "reader.npz")
    roles, pairs = [["part", "whole"], ["kin"]], [["a", "b"], ["c", "d"], ["e", "f"]]
    known = KnownPairs("a model", roles, pairs, np.array([0, 0, 1]), np.eye(3), 0.5, 0.5)
    known.save(folder / "known.npz")
    shapes = {"head": (2, 6), "head.bias": (2,), "map.up": (2, 3), "map.down": (2, 4)}
    matrices = {name: np.ones(shape) for name, shape in shapes.items()}
    Adapter("A <mask> B", 1, matrices).save(folder / "adapter.npz")
    return folder


@pytest.fixture(scope="module")
def lexicon(worked_pack):
    return Lexicon(worked_pack)


def search(source):
    for query in map(Query.parse, ["lion * * * cat", "lion is a *", "lion"]):
        assert isinstance(source.count(query).value, int)
    for context in source.contexts(Query.contextual("lion", "cat"), 20):
        assert isinstance(context.text + context.origin, str)
    terms = [["lion"], ["ostrich"]], [["cat"], ["bird"]]
    assert source.joins(*terms).cooccurrences.shape == (2, 2)
    assert source.slot_totals(terms[0], Side.FIRST, ["is a"]).shape == (2, 1)


def study_words(pack):
    models = WordModels(lexicon := Lexicon(pack))
    for name in "default", "third-order", "bag-of-words":
        assert models.model(name).similarities([LION]).shape == (1,)
    assert models.antonymy([LION]).shape == (1,)
    assert all(isinstance(each.pattern, str) for each in models.discovered())
    assert all(isinstance(each.pattern, str) for each in models.linking_phrases(LION))
    assert all(isinstance(word, str) for word in lexicon.suggestions("lionn"))
    if sense := lexicon.sense("lion"):
        assert all(isinstance(each.word, str) for each in NeighbourTable(lexicon).of(sense))


def test_the_files_can_be_used_before_any_damage(folder, lexicon):
    for name, use in USES.items():
        use(folder / f"{name}.npz", lexicon)
    search(open_source(folder / "index"))
    search(pack := open_source(folder / "pack"))
    study_words(pack)
    assert pack.count(Query.contextual("lion", "cat")).value == 8


@pytest.mark.parametrize("name", USES)
@settings(max_examples=60)
@given(CHANCES)
def test_a_damaged_model(folder, lexicon, name, chance):
    with spoiling(path := folder / f"{name}.npz", chance), suppress(InputError):
        USES[name](path, lexicon)


@settings(max_examples=80)
@given(CHANCES)
def test_a_damaged_pack(folder, chance):
    with spoiling(folder / "pack", chance), suppress(RelSimError):
        search(pack := open_source(folder / "pack"))
        study_words(pack)


@settings(max_examples=100)
@given(CHANCES)
def test_a_damaged_index(folder, chance):
    unit = chance.choice(["occurrences", "occurrences", "sentences", "documents"])
    with spoiling(folder / "index", chance), suppress(RelSimError):
        search(open_source(folder / "index", unit))


@settings(max_examples=60)
@given(CHANCES)
def test_a_damaged_deck(folder, chance):
    data = DECK.read_bytes()
    if chance.random() < 0.1:
        data = spoilt_bytes(data, chance)
    else:
        fields = json.loads(gzip.decompress(data))
        fields["slides"][0] = spoilt_value(fields["slides"][0], chance, stop=0.05)
        data = json.dumps(fields).encode()
    (path := folder / "talk.relsim").write_bytes(data)
    with suppress(InputError):
        deck = read_deck(path)
        for record in filter(None, (slide.record for slide in deck.slides)):
            assert record.verdict.to_json()["stem"]
            assert record.verdict._repr_html_()
        write_deck(deck, path)


@pytest.mark.parametrize("count", [-1, 1e-300, 1e300])
def test_a_deck_whose_counts_give_an_impossible_score_is_refused(tmp_path, count):
    fields = json.loads(gzip.decompress(DECK.read_bytes()))
    for evidence in fields["slides"][0]["record"]["pairs"]:
        evidence["cooccurrences"]["value"] = count
    (path := tmp_path / "talk.relsim").write_text(json.dumps(fields))
    with pytest.raises(InputError, match=r"slide 1.*impossible score"):
        read_deck(path)


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("index", {"summary": {"files": 1}}),
        ("index", {"files": "text.txt"}),
        ("index", {"fingerprints": 3}),
        ("pack", {"tokens": "many"}),
        ("pack", {"version": "1"}),
    ],
)
def test_a_manifest_is_checked_on_opening(folder, tmp_path, kind, change):
    manifest = shutil.copytree(folder / kind, tmp_path / kind) / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    with pytest.raises(SourceError, match="damaged"):
        open_source(tmp_path / kind)


def test_a_model_that_unpacks_past_the_limit_is_refused(folder, monkeypatch):
    monkeypatch.setattr(formats, "MAX_PART_BYTES", 1000)
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        Svm.load(folder / "svm-paper.npz")


def test_a_model_packed_by_an_unbounded_method_is_refused(folder, tmp_path):
    with (
        zipfile.ZipFile(folder / "svm-paper.npz") as old,
        zipfile.ZipFile(tmp_path / "svm.npz", "w", zipfile.ZIP_BZIP2) as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name))
    with pytest.raises(InputError, match="is damaged"):
        Svm.load(tmp_path / "svm.npz")


def test_a_frame_that_declares_a_huge_size_is_refused(tmp_path):
    writer = zstandard.ZstdCompressor().stream_writer(frame := io.BytesIO(), size=10**12)
    writer.write(b"lion")
    writer.flush()
    (tmp_path / "forms.zst").write_bytes(frame.getvalue())
    with pytest.raises(SourceError, match="too large"), formats.reading(tmp_path):
        formats.load_lines(tmp_path / "forms.zst")
