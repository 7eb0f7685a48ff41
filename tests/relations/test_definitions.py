import pytest

from relsim_core.relations.definitions import Definition, definitions


def test_a_rare_word_has_wordnet_s_definition():
    assert definitions("awl") == (
        Definition("noun", "a pointed tool for marking surfaces or for punching small holes"),
    )


@pytest.mark.parametrize(
    ("word", "beside", "cue"),
    [
        ("bark", "tree", "covering"),
        ("bark", "dogs", "dog"),
        ("crane", "bird", "wading bird"),
        ("crane", "lift", "heavy objects"),
        ("turkey", "ankara", "republic"),
        ("nail", "finger", "horny plate"),
    ],
)
def test_the_sense_that_suits_the_pair_comes_first(word, beside, cue):
    assert cue in definitions(word, beside)[0].text


def test_the_other_word_reorders_the_senses_and_drops_none():
    assert set(definitions("bark", "dog")) == set(definitions("bark"))
    assert definitions("bark", "qqqq") == definitions("bark")


@pytest.mark.parametrize(
    ("typed", "lemma"),
    [
        ("Geese", "goose"),
        ("OSTRICHES", "ostrich"),
        ("ice-creams", "ice cream"),
        ("gave_up", "give up"),
        ("café", "cafe"),
        ("hoping", "hope"),
        ("happier", "happy"),
        ("note book", "notebook"),
    ],
)
def test_a_word_is_found_however_it_is_written(typed, lemma):
    assert definitions(typed)
    assert set(definitions(typed)) <= set(definitions(lemma))


@pytest.mark.parametrize("word", ["qqqq", "", " ", "::", "zzzzzzzz", "鳥"])
def test_an_unknown_word_has_no_definition(word):
    assert definitions(word, "bird") == ()


def test_a_common_noun_comes_before_a_name():
    assert "United States" not in definitions("crane")[0].text


def test_an_offensive_sense_comes_last_whatever_is_beside_it():
    texts = [each.text for each in definitions("fairy", "man")]
    assert ["offensive" in text for text in texts] == [False, True]
