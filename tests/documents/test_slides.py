"""Typed slides, a show of hands, merging, and what version 3 of the format added."""

import gzip
import json
from dataclasses import replace
from pathlib import Path

import pytest

from release.version_1 import assert_holds, deck_fields
from relsim_core import InputError, Pair, Question
from relsim_core.documents.decks import (
    CompletionSlide,
    Deck,
    Method,
    PairSlide,
    PictureSlide,
    QuestionSlide,
    SlideStep,
    TextSlide,
    prepare_deck,
    read_deck,
    write_deck,
)
from relsim_core.documents.decks.deck import merge_versions
from relsim_core.documents.decks.show_of_hands import ShowOfHands
from relsim_core.documents.decks.typed_slides import as_typed, retyped, slide_in
from relsim_core.documents.decks.versions import DeckChangedError, DeckVersion
from relsim_core.documents.reports import verdicts_page
from relsim_core.documents.reports.handout import deck_page
from relsim_core.text.gaps import GapQuestion
from support.pages import Page

VERSION_2 = Path(__file__).with_name("version-2.relsim")
OAR = Question(
    Pair("oar", "boat"), (Pair("sail", "wind"), Pair("pedal", "bike")), 1, "machine-made"
)


@pytest.fixture(scope="module")
def new_kinds():
    slides = (
        PictureSlide("<i>Emu</i>", b"\xff\xd8\xff\0", "<b>Tall</b>"),
        CompletionSlide(GapQuestion(("dog", "puppy", "cat", ""), ("kitten",)), notes="Ask."),
        PairSlide(Pair("ostrich", "bird"), skipped=(SlideStep.CONTEXTS,)),
        QuestionSlide(OAR, skipped=(SlideStep.GUESS, SlideStep.SVM)),
    )
    return prepare_deck(Deck("New", slides))


def deck_of(titles, title=""):
    return Deck(title, tuple(map(TextSlide, titles)))


def test_the_new_slides_come_back_whole_under_a_version_that_older_apps_refuse(new_kinds, tmp_path):
    write_deck(new_kinds, path := tmp_path / "new.relsim")
    assert read_deck(path) == new_kinds
    assert deck_fields(path)["version"] == 3


def test_a_deck_of_version_2_loses_nothing_when_it_is_saved_again(tmp_path):
    write_deck(deck := read_deck(VERSION_2), path := tmp_path / "again.relsim")
    assert_holds(deck_fields(path), deck_fields(VERSION_2) | {"version": 3})
    assert SlideStep.BRIDGE in deck.slides[1].steps


@pytest.mark.parametrize(
    "change",
    [
        lambda slides: slides[0].update(picture="PHN2Zz4="),
        lambda slides: slides[1]["question"].update(terms=["a", "b", "c", "d"]),
        lambda slides: slides[1]["question"].update(terms=["a", "", "c"]),
        lambda slides: slides[2]["record"].update(fit=7),
        lambda slides: slides[2].update(skipped=["Encore"]),
        lambda slides: slides[3].update(skipped=["Encore"]),
    ],
)
def test_a_faulty_new_slide_is_refused(new_kinds, tmp_path, change):
    write_deck(new_kinds, path := tmp_path / "new.relsim")
    change((fields := deck_fields(path))["slides"])
    path.write_bytes(gzip.compress(json.dumps(fields).encode()))
    with pytest.raises(InputError, match="cannot be used"):
        read_deck(path)


def test_a_handout_shows_the_new_slides_as_text(new_kinds):
    page = Page(deck_page(new_kinds))
    for said in "<b>Tall</b>", "cat : kitten", "is a kind of bird", "question is machine-made":
        assert said in page.text
    assert page.tags.count("img") == 1


def test_a_handouts_heading_gives_the_key_and_not_a_wrong_pick():
    verdict = read_deck(VERSION_2).slides[1].record.verdict
    assert verdict.pick == 0
    missed = replace(verdict, question=replace(verdict.question, answer=1))
    heading = verdicts_page([missed], "").split("<h2>")[1].split("</h2>")[0]
    assert heading.endswith("oar : boat")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("oar boat", "oar : boat"),
        ("Oar is to boat", "oar : boat"),
        ("oar：boat :: ?:?", "oar : boat"),
        ("oar:boat sail:wind pedal:bike", "oar : boat :: sail : wind; pedal : bike"),
        ("oar:boat, sail:wind, pedal:bike", "oar : boat :: sail : wind; pedal : bike"),
        ("bird nest bee ?", "bird : nest :: bee : ?"),
        ("?:nest :: bee:hive (answer: bird)", "? : nest :: bee : hive (answer: bird)"),
    ],
)
def test_a_line_is_read_as_a_pair_a_question_or_a_gap(typed, meant):
    assert as_typed(slide_in(typed, Method())) == meant


@pytest.mark.parametrize(
    ("choices", "key"),
    [
        ("pedal:bike, sail:wind", 0),
        ("sail:wind, pedal:bicycle", 1),
        ("cup:tea, key:lock", None),
        ("sail:wind", None),
        ("sail:wind ✓, pedal:bike", 0),
    ],
)
def test_retyping_keeps_the_notes_the_mark_and_a_key_that_is_still_there(choices, key):
    slide = retyped(QuestionSlide(OAR, notes="Ask."), f"oar:boat :: {choices}")
    assert (slide.question.answer, slide.notes) == (key, "Ask.")
    assert slide.question.is_machine_made


@pytest.mark.parametrize(("counts", "favourite"), [((1, 4, 2), 1), ((3, 3, 1), None), ((0,), None)])
def test_a_tied_or_silent_room_has_no_favourite(counts, favourite):
    assert ShowOfHands(counts).favourite == favourite


@pytest.mark.parametrize(
    ("ours", "theirs", "merged"),
    [
        ("axbc", "abyc", "axbyc"),
        ("abc", "aBc", "aBc"),
        ("a1c", "a2c", "a21c"),
        ("ac", "ab", "a"),
        ("aBc", "ac", "aBc"),
        ("cba", "abcd", "cdba"),
        ("axbc", "abca", "axbca"),
        ("abcb", "abc", "abcb"),
    ],
)
def test_a_merge_keeps_what_either_side_did(ours, theirs, merged):
    result = merge_versions(deck_of("abc"), deck_of(ours), deck_of(theirs, "Named"))
    assert result == deck_of(merged, "Named")


def test_a_file_is_known_to_have_changed_under_any_of_its_names(tmp_path):
    mine = DeckVersion.write(deck_of("a"), path := tmp_path / "talk.relsim")
    DeckVersion.write(deck_of("b"), path, mine)
    (link := tmp_path / "link.relsim").symlink_to(path)
    with pytest.raises(DeckChangedError):
        DeckVersion.write(deck_of("c"), link, mine)
    assert read_deck(path) == deck_of("b")
    path.unlink()
    assert DeckVersion.write(deck_of("c"), path, mine).deck == read_deck(path)
