import bz2
import gzip
import json
import lzma
import random

import pytest

from relsim_core import InputError, SourceError
from relsim_core.errors import CancelledError
from relsim_core.evidence.corpus import unpacking, workers
from relsim_core.evidence.index import bulk_counts, matching
from relsim_core.evidence.index.build import build_index
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import open_source
from relsim_core.evidence.query import Query
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Count
from relsim_core.tasks.progress import Progress
from support import reference
from support.corpora import index_of, random_sentences


def count(index, text):
    return index.count(Query.parse(text)).value


@pytest.mark.parametrize("seed", range(6))
def test_counts_equal_a_brute_force_matchers_on_random_corpora(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "BATCH_CHARACTERS", 300)
    monkeypatch.setattr(workers, "MOST_WORKERS", 1)
    monkeypatch.setattr(matching, "_BLOCK", 7)
    sentences = [[*sentence, "."] for sentence in random_sentences(seed)]
    lines = [" ".join(map(" ".join, sentences[n : n + 3])) for n in range(0, len(sentences), 3)]
    index = index_of(lines, tmp_path, segment_tokens=150)
    assert len(index.segments) > 2
    by_sentence = Index(tmp_path / "index", "sentences")
    chance = random.Random(seed)
    monkeypatch.setattr(bulk_counts, "_PLACES_AT_ONCE", 50)
    asked = [(Query.parse("ant unheard"), Count(0))]
    for _ in range(150):
        slots = ["ant", *chance.choices(["ant", "bee", ",", ".", "*", "*"], k=chance.randint(0, 6))]
        chance.shuffle(slots)
        query = Query.parse(" ".join(slots))
        assert index.count(query) == Count(reference.count(slots, sentences)), slots
        holding = sum(bool(reference.placements(slots, sentence)) for sentence in sentences)
        assert by_sentence.count(query).value == holding
        asked.append((query, index.count(query)))
    queries, counts = zip(*asked, strict=True)
    assert tuple(index.count_many(queries)) == counts
    assert tuple(Searches(index).counts(queries)) == counts


def test_documents_are_parted_by_blank_lines(tmp_path):
    index_of(
        ["Owls hoot. Owls hunt.", "Owls sleep.", "", "", "Bats fly.", "", "Owls fly."], tmp_path
    )
    counts = [count(Index(tmp_path / "index", unit), "owls") for unit in ("sentences", "documents")]
    assert counts == [4, 2]


@pytest.mark.parametrize(
    ("text", "query", "expected"),
    [
        ("Ask Dr. Jones now.", "ask * jones", 1),
        ("Acme Inc. sells anvils.", "acme * sells", 1),
        ("They bought Acme Inc. The deal closed.", "acme * * the", 0),
        ("By J. K. Smith, e.g. this one.", "by * * * * smith , * this", 1),
        ("It costs 3.50 today.", "costs * today", 1),
        ('He said "Stop!" She ran.', "stop * * she", 0),
        ("it rained. it poured.", "rained * it", 0),
    ],
)
def test_sentences_end_where_a_reader_would_end_them(tmp_path, text, query, expected):
    assert count(index_of([text], tmp_path), query) == expected


def test_a_context_is_the_written_sentence_with_its_origin(tmp_path):
    index = index_of(["First line.", "", "Él ran.  The Café didn't sell 12 buns! Last."], tmp_path)
    (context,) = index.contexts(Query.parse("café * * sell"), 10)
    assert context.text == "The Café didn't sell 12 buns!"
    assert context.tokens[context.start : context.end] == ("café", "did", "not", "sell")
    assert context.origin == "text.txt, line 3"


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("a.txt", lambda text: text.encode("utf-8-sig")),
        ("a.txt", lambda text: text.encode("utf-16")),
        ("a.txt", lambda text: text.replace("\n", "\r\n").encode("cp1252")),
        ("a.txt", lambda text: text.replace("\n", "\r").encode()),
        ("a.txt.gz", lambda text: gzip.compress(text.encode())),
        ("a.txt.bz2", lambda text: bz2.compress(text.encode())),
        ("a.txt.XZ", lambda text: lzma.compress(text.encode())),
    ],
)
def test_text_reads_the_same_however_it_was_saved(tmp_path, name, save):
    (tmp_path / name).write_bytes(save("The café serves coffee\nand the café serves tea.\n"))
    build_index(tmp_path / "index", [tmp_path / name])
    index = Index(tmp_path / "index")
    assert (count(index, "the café serves"), count(index, "coffee * and")) == (2, 0)


def test_a_folder_is_read_once_without_hidden_files_or_the_index_itself(tmp_path):
    for name in ("a.txt", "deep/b.txt", ".git/c.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("Moles dig.")
    for _ in range(2):
        build_index(tmp_path / "index", [tmp_path, tmp_path / "a.txt"])
    assert count(Index(tmp_path / "index"), "moles dig") == 2
    assert len(list((tmp_path / "index").glob("relsim-part-*"))) == 2


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("empty.txt", b"\n \n", "no text"),
        ("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0" + bytes(range(256)), "not a text file"),
        ("cut.gz", gzip.compress(b"Some words. " * 99)[:-9], "Cannot read"),
    ],
)
def test_a_bad_file_is_named_and_leaves_the_old_index_whole(tmp_path, name, data, cause):
    index_of(["Moles dig."], tmp_path)
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=cause) as error:
        build_index(tmp_path / "index", [tmp_path / name])
    assert name in str(error.value)
    assert count(Index(tmp_path / "index"), "moles dig") == 1


def test_a_cancelled_build_leaves_nothing_behind(tmp_path):
    for name in "ab":
        (tmp_path / name).write_text("Moles dig.")
    progress = Progress(lambda step: step.done and progress.cancel())
    with pytest.raises(CancelledError):
        build_index(
            tmp_path / "index", [tmp_path / "a", tmp_path / "b"], progress, segment_tokens=1
        )
    assert not (tmp_path / "index").exists()


def test_a_folder_of_the_users_own_is_not_built_into(tmp_path):
    (tmp_path / "thesis.txt").write_text("Moles dig.")
    with pytest.raises(InputError, match="not a RelSim index"):
        build_index(tmp_path, [tmp_path / "thesis.txt"])


def test_a_later_format_version_is_refused_by_name(tmp_path):
    index_of(["Moles dig."], tmp_path)
    manifest = tmp_path / "index" / "manifest.json"
    manifest.write_text(json.dumps({**json.loads(manifest.read_text()), "version": 99}))
    with pytest.raises(InputError, match="version 99"):
        open_source(tmp_path / "index")


def test_a_cut_short_index_is_a_failed_source(tmp_path):
    (tmp_path / "a.txt").write_text("Moles dig.")
    build_index(tmp_path / "index", [tmp_path / "a.txt"])
    tokens = next((tmp_path / "index").glob("*/tokens.npy"))
    tokens.write_bytes(tokens.read_bytes()[:-8])
    with pytest.raises(SourceError, match="damaged"):
        open_source(tmp_path / "index")


@pytest.mark.parametrize("text", ["", "* *", "a " * 65, "a " + "* " * 13 + "b"])
def test_a_query_needs_a_word_and_has_limits(text):
    with pytest.raises(InputError):
        Query.parse(text)


def test_a_hyphen_is_found_in_ngrams_that_write_it_apart(tmp_path):
    index = index_of(["a well - known fact\t2000\t7\t1", "well - known\t2000\t9\t1"], tmp_path)
    assert [count(index, text) for text in ("well-known", "a well-known fact")] == [9, 7]
    assert index.joins([["well-known"]], [["fact"]]).cooccurrences.tolist() == [[7]]
