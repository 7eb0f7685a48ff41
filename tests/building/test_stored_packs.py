"""Replacing a pack, and the cache of packs derived from indexes."""

import os
import shutil
from pathlib import Path

import pytest

from relsim_core import InputError, SourceError
from relsim_core.building import pack as building
from relsim_core.building.opening import knowledge_of, unlearnt_index
from relsim_core.evidence.index.build import build_index
from relsim_core.evidence.index.parts import delete_index
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import open_source
from relsim_core.evidence.query import Query
from relsim_core.storage.folders import cache_folder
from relsim_core.symmetric.lexicon import Lexicon
from support.corpora import index_of

VERSION_1 = Path(__file__).parents[1] / "release" / "version-1" / "pack"
LINES = ["lion is a large cat and zorbs glow"] * 3


def lions(folder):
    pack = open_source(folder)
    assert Lexicon(pack).vectors("meaning")[0].any()
    return pack.count(Query.parse("lion is a large cat")).value


@pytest.fixture
def index(tmp_path, monkeypatch):
    monkeypatch.setattr(building, "HAS_GENSIM", False)
    return index_of(LINES, tmp_path)


@pytest.mark.parametrize("old", ["version 1", "first", "replaced"])
def test_a_kill_at_any_step_leaves_the_old_pack_or_the_new(
    index, worked_folder, tmp_path, monkeypatch, old
):
    """What a kill would leave is copied before each file is renamed, deleted or flushed."""
    folder, left = tmp_path / "pack", []
    shutil.copytree(VERSION_1 if old == "version 1" else worked_folder / "pack", folder)
    if old == "replaced":
        building.build_pack(folder, Index(worked_folder / "index"))
    (folder / "notes.txt").write_text("Mine.")
    before = lions(folder)

    def watched(action):
        def step(*arguments, **options):
            left.append(tmp_path / f"killed-{len(left)}")
            shutil.copytree(folder, left[-1], copy_function=os.link)
            return action(*arguments, **options)

        return step

    with monkeypatch.context() as patch:
        for name in "replace", "rename", "unlink", "rmdir", "fsync":
            patch.setattr(os, name, watched(getattr(os, name)))
        building.build_pack(folder, index)
    found = list(map(lions, left))
    assert found == sorted(found, reverse=True)
    assert set(found) == {before, 3}
    building.build_pack(killed := left[found.index(3) - 1], index)
    for each in folder, killed:
        kept = {path.name for path in each.iterdir() if path.is_file() and path.suffix != ".lock"}
        assert kept == {"manifest.json", "manifest-copy.json", "notes.txt"}
        assert (len(list(each.glob("*/"))), lions(each)) == (1, 3)


def test_a_pack_with_a_damaged_manifest_can_be_built_over(index, tmp_path):
    folder = shutil.copytree(VERSION_1, tmp_path / "pack")
    (folder / "manifest.json").write_text("{")
    building.build_pack(folder, index)
    assert lions(folder) == 3


def test_a_pack_never_takes_the_place_of_a_damaged_index(index, tmp_path):
    other = index_of(LINES, tmp_path / "other").folder
    (other / "manifest.json").write_text("{")
    with pytest.raises(InputError, match="not a RelSim pack"):
        building.build_pack(other, index)


@pytest.mark.parametrize("name", ["joins-blocks.npy", "window.npy", "entry-counts.npy"])
def test_a_pack_with_one_changed_bit_is_refused(worked_folder, tmp_path, name):
    path = shutil.copytree(worked_folder / "pack", tmp_path / "pack") / name
    path.write_bytes(path.read_bytes()[:-4] + bytes([path.read_bytes()[-4] ^ 1, 0, 0, 0]))
    with pytest.raises(SourceError, match=f"{name} fails its checksum"):
        open_source(tmp_path / "pack")


@pytest.mark.parametrize("name", ["manifest.json", "window.npy", "joins.npy"])
def test_a_damaged_derived_pack_is_made_again(index, name):
    path = knowledge_of(index).lexicon.pack.folder / name
    sound = path.read_bytes()
    path.write_bytes(sound[:-9] + b"spoilt...")
    assert knowledge_of(index).lexicon.entry("zorbs") is not None
    assert path.read_bytes() == sound


def test_a_derived_pack_goes_when_its_index_changes_or_goes(index, tmp_path):
    def cached():
        return [path.name.rpartition("-")[0] for path in (cache_folder() / "packs").iterdir()]

    (of_the_release := cache_folder() / "packs" / "relsim-part-0-1").mkdir(parents=True)
    os.utime(of_the_release, (0, 0))
    knowledge_of(index)
    assert cached() == [index.identity]
    build_index(index.folder, [tmp_path / "text.txt"])
    assert cached() == []
    knowledge_of(Index(index.folder))
    delete_index(index.folder)
    assert cached() == []


def test_a_long_text_counts_as_unlearnt_until_its_pack_is_derived(index, tmp_path):
    long = index_of(LINES * 300, tmp_path / "long")
    assert (unlearnt_index(index), unlearnt_index(long)) == (None, long)
    knowledge_of(long)
    assert unlearnt_index(long) is None
