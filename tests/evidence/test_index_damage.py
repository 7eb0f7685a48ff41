"""An answer from a damaged index is right or refused, and the damage can be found and got past."""

import json
import random
import shutil
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

from relsim_core import RelSimError, SourceError
from relsim_core.building.opening import forget_words
from relsim_core.evidence import opening
from relsim_core.evidence.index.build import add_to_index, build_index
from relsim_core.evidence.index.check import check_index, restore_manifest
from relsim_core.evidence.index.parts import delete_index
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.query import Query
from relsim_core.evidence.source import Side
from relsim_core.storage import checksums
from relsim_core.tasks.progress import Progress
from support import reference
from support.corpora import index_of, random_sentences
from support.damage import spoiling

VERSION_1 = Path(__file__).parents[1] / "release" / "version-1" / "index"
SENTENCES = random_sentences(1)
PHRASES = ["ant", "ant bee", "cow * * doe", "elk , ant", "bee * * * * * * elk", "doe doe * ant"]


def count(folder, text):
    return opening.open_source(folder).count(Query.parse(text)).value


def contents(folder):
    return {path: path.read_bytes() for path in folder.glob("relsim-part-*/*")}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Of two segments, with many blocks to an array."""
    monkeypatch.setattr(checksums, "BLOCK_BYTES", 64)
    lines = list(map(" ".join, SENTENCES))
    folder = index_of(lines[:70], tmp_path).folder
    (tmp_path / "more.txt").write_text("\n".join(lines[70:]))
    add_to_index(folder, [tmp_path / "more.txt"])
    (tmp_path / "new.txt").write_text("Owls hoot.")
    return folder


def test_every_answer_is_right_or_refused_and_check_finds_the_damage(folder):
    queries = list(map(Query.parse, PHRASES))
    counts = [reference.count(phrase.split(), SENTENCES) for phrase in PHRASES]
    asks = [lambda index, query=query: index.count(query).value for query in queries]
    asks += [
        lambda index: [each.value for each in index.count_many(queries)],
        lambda index: Index(index.folder, "documents").count(queries[3]),
        lambda index: Index(index.folder, "sentences").count(queries[2]),
        lambda index: index.contexts(queries[2], 100),
        lambda index: index.joins([["ant"]], [["cow"]]).count.tolist(),
        lambda index: index.slot_totals([["ant"]], Side.FIRST, ["bee"]).tolist(),
    ]
    right = [*counts, counts, *(ask(Index(folder)) for ask in asks[len(counts) + 1 :])]
    answered, sound = 0, contents(folder)
    for seed in range(150):
        with spoiling(folder, random.Random(seed)), suppress(RelSimError):
            if contents(folder) != sound:
                assert check_index(folder, Progress()).faults, seed
            index = Index(folder)
            for ask, expected in zip(asks, right, strict=True):
                with suppress(SourceError):
                    assert ask(index) == expected, seed
                    answered += 1
    assert answered > 100
    assert not check_index(folder, Progress()).faults


def test_the_same_array_of_another_segment_is_refused(folder):
    shutil.copyfile(*folder.glob("*/positions.npy"))
    with pytest.raises(SourceError, match=r"positions\.npy fails its checksum"):
        Index(folder)


MANIFEST_DAMAGE = {
    "a segment's name": lambda m: m | {"segments": [m["segments"][0][:-1] + "x", m["segments"][1]]},
    "a segment lost": lambda m: m | {"segments": m["segments"][:1]},
    "a segment twice": lambda m: m | {"segments": m["segments"][:1] * 2},
    "the format": lambda m: m | {"format": "RelSim indey"},
    "everything": lambda m: "",
}


def spoil_manifest(folder, damage):
    path = folder / "manifest.json"
    path.write_text(json.dumps(MANIFEST_DAMAGE[damage](json.loads(path.read_text()))))


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("damage", MANIFEST_DAMAGE)
def test_a_damaged_manifest_costs_no_part_and_can_be_built_over(folder, tmp_path, damage, version):
    if version == 1:
        folder = shutil.copytree(VERSION_1, tmp_path / "old")
    spoil_manifest(folder, damage)
    before = contents(folder)
    for change in (
        lambda: add_to_index(folder, [tmp_path / "new.txt"]),
        lambda: forget_words(folder, Progress()),
        lambda: build_index(folder, [tmp_path / "misspelt.txt"]),
    ):
        with pytest.raises(RelSimError):
            change()
        assert contents(folder) == before
    build_index(folder, [tmp_path / "new.txt"])
    assert (count(folder, "owls hoot"), len(list(folder.glob("relsim-part-*")))) == (1, 2)


@pytest.mark.parametrize("damage", [*MANIFEST_DAMAGE, "deleted"])
def test_a_damaged_manifest_is_restored_from_its_copy(folder, damage):
    assert not restore_manifest(folder, Progress())
    if damage == "deleted":
        (folder / "manifest.json").unlink()
    else:
        spoil_manifest(folder, damage)
    (fault,) = check_index(folder, Progress()).faults
    assert "relsim index check --repair" in fault
    assert restore_manifest(folder, Progress())
    assert count(folder, "ant bee") == reference.count(["ant", "bee"], SENTENCES)


def test_an_index_with_a_damaged_manifest_can_be_deleted(folder):
    spoil_manifest(folder, "everything")
    delete_index(folder)
    assert not folder.exists()


@pytest.mark.parametrize("name", ["tokens", "positions", "position_starts", "alphabetical"])
def test_check_compares_the_arrays_of_version_1_with_each_other(tmp_path, name):
    folder = shutil.copytree(VERSION_1, tmp_path / "old")
    found = check_index(folder, Progress())
    assert (found.faults, found.has_checksums) == ((), False)
    np.load(next(folder.glob(f"*/{name}.npy")), mmap_mode="r+")[12] ^= 1
    assert "contradict" in check_index(folder, Progress()).faults[0]


def test_damaged_learnt_words_spare_the_counts_and_can_be_forgotten(tmp_path):
    folder = shutil.copytree(VERSION_1, tmp_path / "old")
    next(folder.glob("*/forms.zst")).write_bytes(b"")
    assert count(folder, "lion is a large cat") == 7
    assert "relsim index learn" in check_index(folder, Progress()).faults[0]
    forget_words(folder, Progress())
    assert not check_index(folder, Progress()).faults


def test_a_damaged_teaching_corpus_is_indexed_again():
    index, query = opening.teaching_corpus(), Query.parse("is a large")
    expected = index.count(query)
    np.load(next(index.folder.glob("*/tokens.npy")), mmap_mode="r+")[:] = 0
    opening._open_teaching.cache_clear()
    assert opening.teaching_corpus().count(query) == expected
    assert expected.value
