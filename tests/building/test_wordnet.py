import pytest

from relsim_core import InputError
from relsim_core.building.wordnet import Pointer, WordNet


def test_synsets_pointers_and_uses_are_read(tmp_path):
    for ending in ("noun", "verb", "adj", "adv"):
        (tmp_path / f"data.{ending}").write_text("  1 A line of the licence\n")
        (tmp_path / f"index.{ending}").write_text("")
    (tmp_path / "data.adj").write_text(
        '00000010 00 a 02 red_hot(p) 0 hot 0 001 ! 00000020 a 0201 | very warm; "hot tea"\n'
    )
    (tmp_path / "index.adj").write_text("hot a 2 1 ! 2 1 00000010 00000030\n")
    (tmp_path / "cntlist.rev").write_text("hot%3:00:01:: 1 50\n")
    wordnet = WordNet.read(tmp_path)
    synset = wordnet.synsets["adjective", 10]
    assert (synset.words, synset.definition) == (("red hot", "hot"), "very warm")
    assert synset.pointers == (Pointer("!", ("adjective", 20), 2, 1),)
    assert wordnet.senses["hot"] == [(("adjective", 10), 50), (("adjective", 30), 0)]


def test_another_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="not WordNet"):
        WordNet.read(tmp_path)
