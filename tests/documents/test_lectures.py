"""The shipped lectures, the teaching corpus and a sentence's patterns."""

import pytest

import relsim_data
from relsim_core import InputError, Pair
from relsim_core.documents.decks import (
    CompletionSlide,
    Deck,
    PairSlide,
    QuestionSlide,
    prepare_deck,
    read_deck,
)
from relsim_core.documents.decks.sentence_patterns import sentence_patterns
from relsim_core.evidence.opening import open_source
from relsim_core.evidence.query import Query

LECTURES = sorted((relsim_data.FOLDER / "decks").glob("*.json"))


@pytest.mark.parametrize("path", LECTURES, ids=lambda path: path.stem)
def test_a_lectures_examples_have_evidence_and_go_as_its_notes_say(path):
    """After retraining, an example that fails here needs replacing, or its notes do."""
    shipped = read_deck(path)
    assert not any(getattr(slide, "record", None) for slide in shipped.slides)
    prepared = prepare_deck(shipped).slides
    assert all(each.record.fit for each in prepared if isinstance(each, PairSlide))
    assert all(s.record.answer_rank == 1 for s in prepared if isinstance(s, CompletionSlide))
    slides = [slide for slide in prepared if isinstance(slide, QuestionSlide)]
    wrong = [s.heading for s in slides if s.record.verdict.pick != s.question.answer]
    assert wrong == [slide.heading for slide in slides if "gets this one wrong" in slide.notes]
    assert len(wrong) == 1
    for slide in slides:
        verdict, quotations = slide.record.verdict, slide.record.quotations
        assert quotations.quotes[slide.question.stem] or "Contexts" in slide.skipped, slide.heading
        assert verdict.bridges or quotations.shared[verdict.pick], slide.heading
        assert ("Bridge" in slide.steps) == ("At Bridge" in slide.notes), slide.heading


def test_the_teaching_corpus_says_it_is_made_up_and_stays_out_of_the_pack():
    teaching, query = open_source("teaching"), Query.parse("ostrich is a large bird")
    assert "made-up" in teaching.info.name
    assert teaching.count(query).value == 6
    assert all("made-up" in context.origin for context in teaching.contexts(query, 10))
    assert open_source("bundled").count(query).value == 0


def test_a_quote_marks_the_pairs_own_words_in_either_order():
    (slide,) = prepare_deck(Deck(slides=read_deck(LECTURES[0]).slides[2:3])).slides
    quotes = slide.record.quotations.quotes[Pair("ostrich", "bird")]
    marks = {
        tuple((word.strip(".,").lower(), side) for word, side in quote.words if side is not None)
        for quote in quotes
    }
    assert marks == {(("ostrich", 0), ("bird", 1)), (("bird", 1), ("ostrich", 0))}


def test_the_papers_snippet_gives_the_twenty_patterns_of_its_rules():
    mined = sentence_patterns(
        "Google to acquire YouTube for $1.65 billion in stock.", Pair("google", "youtube")
    )
    assert len(mined.patterns) == 20
    for pattern in mined.patterns:
        assert " ".join(mined.tokens[place] for place in pattern.places) == pattern.text
        assert pattern.places[-1] - pattern.places[0] + 1 - len(pattern.places) == pattern.skips


def test_a_cut_never_skips_a_negation():
    mined = sentence_patterns("A whale isn't a fish", Pair("whale", "fish"))
    assert all("not" in pattern.text for pattern in mined.patterns)


@pytest.mark.parametrize(
    ("sentence", "cause"),
    [
        ("An emu is a bird.", "“ostrich” is not in the sentence"),
        ("A bird such as the ostrich.", "must come before"),
        ("The ostrich is a very large bird.", "4 tokens between"),
        ("ostrich bird " * 20, "longer than 200"),
    ],
)
def test_a_sentence_that_cannot_be_cut_says_why(sentence, cause):
    with pytest.raises(InputError, match=cause):
        sentence_patterns(sentence, Pair("ostrich", "bird"))
