import gzip
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given

from relsim_core import InputError, Pair
from relsim_core.symmetric import vector_files
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.symmetric.vector_files import read_vectors, write_vectors
from relsim_core.text import archives
from relsim_core.text.file_reports import reading_files
from support.damage import CHANCES, spoiling

WORDS = ["ice cream", "café", "New York"]
VECTORS = np.array([[1, 0, 0.5], [0, -2, 0], [0.25, 3, 4]], np.float32)


@pytest.mark.parametrize("name", ["v", "v.gz"])
@pytest.mark.parametrize("binary", [False, True])
def test_gensim_and_we_read_what_either_writes(tmp_path, name, binary):
    keyed = pytest.importorskip("gensim.models").KeyedVectors
    path = tmp_path / name
    write_vectors(path, WORDS, VECTORS, binary=binary)
    theirs = keyed.load_word2vec_format(str(path), binary=binary)
    assert theirs.index_to_key == ["ice_cream", "café", "New_York"]
    assert np.array_equal(theirs.vectors, VECTORS)
    for _ in range(2):
        ours = read_vectors(path)
        assert ours.words == WORDS
        assert np.array_equal(ours.vectors, VECTORS)
        theirs.save_word2vec_format(str(path), binary=binary)


@pytest.mark.parametrize(
    "text",
    [
        "Cup 0 1\ncup 1 0\nat home 3 4\n",
        "\ufeff3 2\r\nCup 0 1 \r\n\r\ncup\t1\t0\r\nat_home 3.0 4e0",
    ],
)
def test_glove_and_untidy_text_serve_as_a_model(tmp_path, text):
    (tmp_path / "v.txt").write_bytes(text.encode())
    model = ImportedModel(read_vectors(tmp_path / "v.txt"))
    scores = model.similarities([Pair("CUP", "at home"), Pair("cup", "mug")])
    assert scores == pytest.approx([0.6, np.nan], nan_ok=True)
    assert [each.word for each in model.neighbours("cup", 1)] == ["at home"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no vectors"),
        (b"cup 1 0\nmug 1\n", "line 2"),
        (b"cup 1.0 0.0\nmug 1.0 0.5 0.5\n", "line 2"),
        (b"cup 1 0\nmug 1 nan\n", "not finite"),
        (b"3 2\ncup 1 0\n", "promises 3"),
        (b"1 2\ncup \0\0\0", "cut short"),
        (b"cup 1 0\rmug 1 1\r", "line ends"),
        ("cup 1 0\n".encode("utf-16"), "UTF-16"),
        (b"cup 1 0\nmug 1 1e99\n", "not finite"),
        ("cup 1 0\ncafé 1 1".encode("cp1252"), "line 2 is not in UTF-8"),
        pytest.param(b"cup 1 0\n" + b"m" * 2000 + b" 1 0", "line 2 has a word past", id="word"),
        pytest.param(b"cup 1 0\n" + b"1" * 200_000, "line 2 is longer", id="line"),
        pytest.param(b"1 1\ncup " + b"1" * 130_000 + b"x", "cut short", id="digits"),
        (b"1 99999\n", "no vectors"),
        (b"5 2\na 1 0\nb 1 0\nc 1 0\nd 1", "seems cut short"),
        (b"\xba\x16\x4f\x2f\x0c\0\0\0\r\0", "fastText model"),
        (b"\x0a\0\0\0\x05\0\0\0\r\0", "early fastText model"),
        (b"PK\3\4\x14\0\r\0", "zip archive"),
        (gzip.compress(b"\xba\x16\x4f\x2f\x0c\0\0\0", mtime=0), "fastText model"),
        (b"\x80\x04\x95", "pickle"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "v").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read_vectors(tmp_path / "v")


def test_an_archive_that_expands_too_far_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "FREE_EXPANSION_BYTES", 100_000)
    (tmp_path / "v").write_bytes(gzip.compress(b"cup 1 0\n" + (b" " * 9999 + b"\n") * 200))
    with pytest.raises(InputError, match="expands to over 200 times"):
        read_vectors(tmp_path / "v")


@given(CHANCES)
def test_a_damaged_file_is_refused_or_read(tmp_path_factory, chance):
    path = tmp_path_factory.getbasetemp() / chance.choice(["vectors", "vectors.gz"])
    write_vectors(path, WORDS, VECTORS, binary=chance.random() < 0.5)
    with spoiling(path, chance), suppress(InputError):
        file = read_vectors(path)
        assert len(file.words) == len(file.vectors) > 0
        assert np.isfinite(file.vectors).all()


def test_a_file_past_the_limit_says_that_it_was_cut(tmp_path, monkeypatch):
    monkeypatch.setattr(vector_files, "MAX_WORDS", 2)
    write_vectors(tmp_path / "v", WORDS, VECTORS, binary=True)
    file = read_vectors(tmp_path / "v")
    assert (file.words, file.is_cut_short) == (WORDS[:2], True)


def test_an_alphabetical_file_keeps_the_end_of_the_alphabet(tmp_path, monkeypatch):
    monkeypatch.setattr(vector_files, "MAX_WORDS", 10)
    words = [*"XYZ", *"abcdefghijklmnopqrstuvwxyz"]
    write_vectors(tmp_path / "v", words, np.ones((len(words), 2)), binary=False)
    assert read_vectors(tmp_path / "v").words == words
    assert read_vectors(tmp_path / "v", limit=12).words == words[:12]
    monkeypatch.setattr(vector_files, "MAX_NUMBERS", 50)
    with pytest.raises(InputError, match="limit of 50 numbers"):
        read_vectors(tmp_path / "v")


GOOD = b"a 1 0\nb 0 1\nc 1 1\n"


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (b"4 2\n" + GOOD, "promises 4 words, but it holds 3"),
        (b"2 2\n" + GOOD, "promises 2 words, but it holds 3"),
        (b"4 2\n" + GOOD + b"caf\xc3 1 1\n", "line 5, which is not in UTF-8: 'caf"),
        (b"4 2\n  0.5 0.5\n" + GOOD, "line 2, which has no word"),
        (b"  0.5 0.5\n" + GOOD, "line 1, which has no word"),
        (GOOD + "\xa0 1 1".encode(), "line 4, which has no word"),
        (GOOD + b"d nan 1", "line 4, which has a number that is not finite, for 'd'"),
        (b"4 2\nd 1\n" + GOOD, "line 2, which is not a word and 2 numbers"),
        (
            b"4 2\n" + b"".join(w + b" " + bytes(8) + b"\n" for w in (b"a", b"\xc3", b"b", b"c")),
            "row 2, which is not in UTF-8",
        ),
    ],
)
def test_a_small_fault_is_named_and_the_rest_is_read(tmp_path, data, warning):
    (tmp_path / "v").write_bytes(data)
    reports = []
    with reading_files(None, reports.append):
        assert read_vectors(tmp_path / "v").words == ["a", "b", "c"]
    assert warning in str(reports[0])


def test_a_named_code_page_is_used(tmp_path):
    (tmp_path / "v").write_bytes("łódź 1 0\n".encode("cp1250"))
    with reading_files("windows-1250"):
        assert read_vectors(tmp_path / "v").words == ["łódź"]


def test_a_failed_export_leaves_the_old_file_and_no_draft(tmp_path):
    (tmp_path / "v").write_text("old")
    with pytest.raises(ValueError, match="zip"):
        write_vectors(tmp_path / "v", WORDS[:2], VECTORS, binary=False)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("v", "old")]
