import numpy as np
import pytest

from relsim_core.building.sentences.screen import suits_a_lecture
from relsim_core.errors import CancelledError
from relsim_core.evidence.opening import bundled_pack
from relsim_core.relations.pair_sentences import pair_sentences
from relsim_core.relations.sentence_file import bundled_sentences
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair
from support.corpora import index_of

OWN_TEXT = [
    "However, in 1998 he saw a bird, a goose and three ducks near Leeds.",
    "Geese are large birds.",
    "The goose was quiet. No bird sang.",
    "A goose-like bird flew by.",
    "A caring driver parks the van.",
    "She left the garden.",
    "Ice creams are frozen desserts.",
]


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return index_of(OWN_TEXT, tmp_path_factory.mktemp("own"))


def marked(sentence):
    return [sentence.text[start:end] for start, end in sentence.marks]


def test_an_index_gives_its_own_sentences_with_the_statement_first(index):
    found = pair_sentences(Pair("goose", "bird"), index)
    assert [each.text for each in found] == [OWN_TEXT[1], OWN_TEXT[0]]
    assert [marked(each) for each in found] == [["Geese", "birds"], ["bird", "goose"]]
    assert found[0].source.endswith("line 2")
    assert not found[0].credit


def test_order_and_inflection_make_no_difference(index):
    for source in index, bundled_pack():
        found = pair_sentences(Pair("goose", "bird"), source)
        assert found
        assert pair_sentences(Pair("Birds", "geese"), source) == found


def test_a_phrase_is_marked_whole(index):
    (found,) = pair_sentences(Pair("ice cream", "dessert"), index)
    assert marked(found) == ["Ice creams", "desserts"]


def test_an_index_never_falls_back_on_the_bundled_sentences(index):
    assert pair_sentences(Pair("ostrich", "bird"), index) == ()


def test_another_word_is_not_taken_for_an_inflection(index):
    assert pair_sentences(Pair("car", "van"), index) == ()
    assert pair_sentences(Pair("leaves", "garden"), index) == ()


def test_the_search_of_an_index_can_be_cancelled(index):
    progress = Progress()
    progress.cancel()
    with pytest.raises(CancelledError):
        pair_sentences(Pair("goose", "bird"), index, progress=progress)


def test_a_bundled_sentence_has_its_marks_source_and_credit():
    found = pair_sentences(Pair("ostrich", "bird"), bundled_pack(), top=2)
    assert len(found) == 2
    for each in found:
        assert {word.lower() for word in marked(each)} <= {"ostrich", "ostriches", "bird", "birds"}
        assert each.source
        assert each.credit


@pytest.mark.parametrize(
    "terms", [("qqqq", "bird"), ("ostrich", "algebra"), ("1", "2"), ("c++", "(qq"), ("鳥", "犬")]
)
def test_a_pair_that_no_sentence_holds_has_none(terms, index):
    assert pair_sentences(Pair(*terms), bundled_pack()) == ()
    assert pair_sentences(Pair(*terms), index) == ()


def test_the_bundled_sentences_pass_the_screen():
    stored = bundled_sentences()
    sample = stored.sentences(np.arange(0, len(stored), 50))
    assert [text for text, work in sample if not suits_a_lecture(text, work.is_dictionary)] == []
