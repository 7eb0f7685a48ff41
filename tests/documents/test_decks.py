import errno
import gzip
import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from relsim_core import InputError, Pair, Question, Solver, SourceError
from relsim_core.documents.decks import (
    Deck,
    Method,
    QuestionSlide,
    SentenceSlide,
    TextSlide,
    ViewSlide,
    files,
    is_deck,
    prepare_deck,
    read_deck,
    write_deck,
)
from relsim_core.documents.decks.deck import MAX_SLIDES
from relsim_core.documents.decks.preparing import without_password
from relsim_core.documents.decks.record import Record
from relsim_core.errors import UnanswerableError
from support.sources import Watched

OSTRICH = Question(Pair("ostrich", "bird"), (Pair("lion", "cat"), Pair("tiger", "animal")), 0)
PUPPY = Question(Pair("puppy", "dog"), (Pair("kitten", "cat"), Pair("nest", "robn")))
STORED = Path(__file__).with_name("version-1.relsim")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "talk.relsim"


@pytest.fixture
def saved(path):
    shutil.copy(STORED, path)
    return path


@pytest.fixture(scope="module")
def puppy_record(solvers):
    return Record.of(PUPPY, solvers["default"])


@pytest.fixture
def bridged(puppy_record, path):
    write_deck(Deck("", (QuestionSlide(PUPPY, record=puppy_record),)), path)
    return puppy_record, path


def alter(path, change):
    fields = json.loads(gzip.decompress(path.read_bytes()))
    change(fields)
    path.write_bytes(gzip.compress(json.dumps(fields).encode()))


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(InputError) as refused:
        read_deck(path)
    assert path.read_bytes() == before
    assert path.name in str(refused.value)
    return str(refused.value)


def test_a_deck_shows_the_worked_example_without_its_source_or_svm(worked_folder, tmp_path, path):
    shutil.copytree(worked_folder / "index", source := tmp_path / "own" / "index")
    Solver(source, "paper").svm.save(svm := source.with_name("svm.npz"))
    method = Method(str(source), "paper", {"n": 20}, svm=str(svm))
    write_deck(prepare_deck(Deck("Birds", (QuestionSlide(OSTRICH, method),))), path)
    shutil.rmtree(source.parent)

    (slide,) = prepare_deck(read_deck(path)).slides
    lion = slide.record.verdict.choices[0]
    assert lion.symmetries == pytest.approx([0.4, 0.25, 1, 1, 0, 0, 0, 0])
    assert slide.method == method
    assert slide.record.verdict.settings.top_patterns == 20
    occurrences = slide.record.occurrences(lion.scores[0], "X is a large Y")
    assert [each.pair.first for each in occurrences] == ["ostrich"] * 6 + ["lion"] * 8


def test_a_reopened_verdict_has_the_solvers_own_numbers_and_lenders(solvers, bridged):
    live, (_, path) = solvers["default"].solve(PUPPY), bridged
    kept = read_deck(path).slides[0].record.verdict
    assert kept.to_json() == live.to_json()
    for was, now in zip(live.choices[0].scores, kept.choices[0].scores, strict=True):
        assert now.terms() == was.terms()
        assert now.given.pair_patterns() == was.given.pair_patterns()


def test_a_deck_that_is_saved_keeps_every_field_of_a_verdict_and_its_phrases(bridged):
    record, path = bridged
    assert json.loads(gzip.decompress(path.read_bytes()))["version"] == 3
    assert record.decided.headline
    assert record.decided.bridges
    assert record.decided.choices[0].own_bridges
    assert any(each.summary.phrases for each in record.pairs)
    assert read_deck(path).slides[0].record == record


def test_a_deck_keeps_the_bridge_that_a_user_chose(bridged):
    record, path = bridged
    settings = replace(record.decided.settings, bridge=("a name", True))
    chosen = Record(replace(record.decided, settings=settings), record.pairs)
    write_deck(Deck("", (QuestionSlide(PUPPY, record=chosen),)), path)
    assert read_deck(path).slides[0].record.verdict.settings == settings


@pytest.mark.parametrize(
    "change",
    [
        lambda verdict: verdict["choices"][0]["bridges"].pop(),
        lambda verdict: verdict["choices"][0]["bridges"][0].update(fit=7),
        lambda verdict: verdict["bridges"][0].update(weight=-1),
        lambda verdict: verdict["bridges"][0].update(wordings=["X alone"]),
    ],
)
def test_a_faulty_bridge_is_refused_on_opening(bridged, change):
    _, path = bridged
    alter(path, lambda deck: change(deck["slides"][0]["record"]["outcome"]))
    assert "slide 1, cannot be used" in refusal(path)


def test_every_kind_of_slide_comes_back_as_it_was_saved(path):
    slides = (
        TextSlide("<b>x</b>", "=1+1\n50%_x", notes="Süß 🦤"),
        SentenceSlide("A pup is a young dog.", Pair("pup", "dog")),
        ViewSlide("Cups", "Words", {"word": "cup"}, "teaching", b"\x89PNG\0"),
        QuestionSlide(OSTRICH, Method(encoder="large")),
    )
    write_deck(Deck("=1+1", slides), path)
    assert read_deck(path) == Deck("=1+1", slides)


def test_a_deck_of_version_1_keeps_its_own_decisions_whatever_the_models_are_now():
    """If this fails, a stored field has changed, and users' decks would no longer open."""
    stored = json.loads(gzip.decompress(STORED.read_bytes()))["slides"]
    for fields, slide in zip(stored, prepare_deck(read_deck(STORED)).slides, strict=True):
        choices = fields["record"]["outcome"]["choices"]
        verdict = slide.record.verdict
        assert [each.decision for each in verdict.choices] == [c["decision"] for c in choices]
        assert verdict.reason == fields["record"]["outcome"]["reason"]
        assert (verdict.pick, verdict.bridges, verdict.headline) == (0, (), "")
        assert verdict.choices[0].mean > 0


def test_what_was_not_recorded_is_unanswerable_and_never_zero():
    record = read_deck(STORED).slides[0].record
    score = record.verdict.choices[0].scores[0]
    with pytest.raises(UnanswerableError):
        record.counts(score.given.pair).hits(["X eats Y"])
    assert record.occurrences(score, "X eats Y") is None


def test_a_failed_search_is_not_recorded(worked_pack):
    def fail(method, query):
        if "tiger" in str(query):
            raise SourceError("The disk has gone.")

    with pytest.raises(SourceError, match="The disk has gone"):
        Record.of(OSTRICH, Solver(Watched(worked_pack, fail), "paper"))


@pytest.mark.parametrize(
    ("method", "cause"),
    [
        (Method("wikipedia"), "wikipedia, is not on this computer"),
        (Method(encoder="base"), "has not been downloaded"),
    ],
)
def test_preparing_a_deck_never_goes_to_the_network(method, cause, monkeypatch):
    monkeypatch.setattr("relsim_core.documents.decks.preparing.Solver", None)
    with pytest.raises(InputError, match=f"Slide 2, ostrich : bird: .*{cause}"):
        prepare_deck(Deck("", (TextSlide("A title"), QuestionSlide(OSTRICH, method))))


def test_a_servers_password_is_not_kept():
    assert without_password("opensearch:https://me:p@ss@host/i") == "opensearch:https://host/i"


@pytest.mark.parametrize("share", [0, 0.01, 0.5, 0.999])
def test_a_truncated_deck_is_refused_and_left_alone(saved, share):
    data = saved.read_bytes()
    saved.write_bytes(data[: int(share * len(data))])
    assert "cut short or damaged" in refusal(saved)


def test_a_newer_deck_is_refused_and_left_alone(saved):
    alter(saved, lambda deck: deck.update(version=4, slides={"of": "another shape"}))
    assert "version 4" in refusal(saved)
    assert "Update RelSim Explorer" in refusal(saved)


@pytest.mark.parametrize(
    "change",
    [
        lambda slide: slide.update(kind="film"),
        lambda slide: slide.update(notes=3),
        lambda slide: slide["question"].update(answer=7),
        lambda slide: slide["question"]["stem"].update(first="emu"),
        lambda slide: slide["record"]["outcome"].update(pick=9),
        lambda slide: slide["record"]["pairs"].pop(),
        lambda slide: slide["record"]["pairs"][0]["pair_hits"].clear(),
    ],
)
def test_a_faulty_slide_is_named(saved, change):
    alter(saved, lambda deck: change(deck["slides"][1]))
    assert "slide 2, cannot be used" in refusal(saved)


def test_a_deck_past_a_limit_is_refused(saved, monkeypatch):
    alter(saved, lambda deck: deck.update(slides=[{}] * (MAX_SLIDES + 1)))
    assert f"at most {MAX_SLIDES} slides" in refusal(saved)
    monkeypatch.setattr(files, "MAX_DECK_BYTES", 100)
    assert "more than the limit" in refusal(saved)


def test_a_full_disk_in_mid_save_keeps_the_old_file(saved, monkeypatch):
    def fill(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fill)
    with pytest.raises(InputError, match="Cannot write"):
        write_deck(Deck("Another"), saved)
    assert saved.read_bytes() == STORED.read_bytes()
    assert list(saved.parent.iterdir()) == [saved]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_deck_written_by_hand_is_known_by_its_content(tmp_path, encoding):
    fields = {"format": "RelSim deck", "version": 1, "title": "Café"}
    (path := tmp_path / "talk.json").write_text(json.dumps(fields, ensure_ascii=False), encoding)
    assert is_deck(path)
    assert read_deck(path) == Deck("Café")


def test_a_file_of_questions_is_not_a_deck(tmp_path):
    (path := tmp_path / "q.jsonl").write_text('{"stem": ["a", "b"], "choice": [["c", "d"]]}')
    assert not is_deck(path)
    assert "is not a deck" in refusal(path)
