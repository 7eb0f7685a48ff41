import bz2
import gzip
import io
import json
import lzma
import tarfile

import pytest

from relsim_core import InputError
from relsim_core.evidence.corpus import unpacking
from relsim_core.evidence.corpus.reading import Corpus
from relsim_core.evidence.index.build import build_index
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.query import Query, Wildcard
from relsim_core.evidence.source import Count, Side
from relsim_core.text import archives
from support.corpora import WIKI_DUMP

PICTURE = b"\x89PNG\r\n\x1a\n\0\0\0" + bytes(range(256))


@pytest.fixture
def indexed(tmp_path):
    def indexed(files):
        (tmp_path / "in").mkdir()
        for name, content in files.items():
            (tmp_path / "in" / name).write_bytes(
                content.encode() if isinstance(content, str) else content
            )
        summary = build_index(tmp_path / "index", [tmp_path / "in"])
        return Index(tmp_path / "index"), {each.file: each.reason for each in summary.skipped}

    return indexed


def count(index, text):
    return index.count(Query.parse(text)).value


def tar_of(text):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as archive:
        member = tarfile.TarInfo("a.txt")
        member.size = len(text)
        archive.addfile(member, io.BytesIO(text))
    return packed.getvalue()


def test_small_files_in_three_encodings_are_read_and_the_binary_one_is_named(indexed):
    text = "The café serves crème brûlée, and it’s good."
    files = {f"{n}.txt": text.encode(("utf-8", "cp1252", "utf-16")[n % 3]) for n in range(300)}
    index, skipped = indexed(files | {"150.png": PICTURE})
    assert count(index, "café serves crème brûlée * and it 's good") == 300
    assert Index(index.folder, "documents").count(Query.parse("café")).value == 300
    assert list(skipped) == ["150.png"]
    assert "not a text file" in skipped["150.png"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("sample_bytes", range(64, 84, 2))
def test_the_sample_may_end_inside_a_character(indexed, monkeypatch, encoding, sample_bytes):
    monkeypatch.setattr(unpacking, "_SAMPLE_BYTES", sample_bytes)
    index, skipped = indexed({"a.txt": ("A café’s open 🙂 now.\n" * 9).encode(encoding)})
    assert (count(index, "a café 's open"), skipped) == (9, {})


def test_windows_1252_after_a_start_of_plain_ascii_is_reported(indexed, monkeypatch):
    monkeypatch.setattr(unpacking, "_SAMPLE_BYTES", 64)
    late = ("Moles dig.\n" * 20 + "A café opens.").encode("cp1252")
    _, skipped = indexed({"a.txt": late, "b.txt": "Owls hoot."})
    assert "name its encoding" in skipped["a.txt"]


def test_compression_is_told_from_the_content(indexed):
    index, _ = indexed({"unpacked.gz": "Moles dig.", "packed": lzma.compress(b"Moles dig.")})
    assert count(index, "moles dig") == 2


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("paper.pdf", "%PDF-1.4 moles", "PDF"),
        ("essay.docx", b"PK\3\4moles", "zip archive"),
        ("all.tar.gz", tar_of(b"moles"), "tar archive"),
        ("page.html", "<!DOCTYPE html><p>moles", "HTML"),
        ("list.json", '[\n {"text": "moles"}\n]', "not JSON Lines"),
        ("other.jsonl", '{"id": 1, "review": "moles"}', "only: id, review"),
        ("empty.txt", "", "no text"),
        ("cut.bz2", bz2.compress(b"moles " * 99)[:-9], "cut short"),
        ("cut.xml", "<mediawiki><page><title>moles", "XML is damaged"),
        ("line.txt", "moles " * 500, "line of over 2,000"),
        ("swelling.gz", gzip.compress(b"moles\n" * 500_000), "200 times"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_file_is_skipped_with_its_reason_and_the_rest_go_on(
    indexed, monkeypatch, name, content, cause
):
    monkeypatch.setattr(unpacking, "BATCH_CHARACTERS", 100)
    monkeypatch.setattr(unpacking, "MAX_LINE_CHARACTERS", 2000)
    for module in (archives, unpacking):
        monkeypatch.setattr(module, "FREE_EXPANSION_BYTES", 2_000_000)
    index, skipped = indexed({"a.txt": "Owls hoot.", name: content, "z.txt": "Owls hunt."})
    assert (count(index, "owls"), count(index, "moles")) == (2, 0)
    assert list(skipped) == [name]
    assert cause in skipped[name]
    assert index.contexts(Query.parse("hunt"), 1)[0].origin == "z.txt, line 1"


def test_a_file_that_fails_part_way_says_that_its_start_was_kept(indexed, monkeypatch):
    monkeypatch.setattr(unpacking, "BATCH_CHARACTERS", 15)
    monkeypatch.setattr(unpacking, "MAX_LINE_CHARACTERS", 50)
    index, skipped = indexed({"a.txt": "Owls hoot.\nOwls hunt.\n" + "moles " * 50})
    assert (count(index, "owls"), count(index, "moles")) == (2, 0)
    assert skipped["a.txt"].endswith("Only its start was indexed.")


def test_json_lines_give_their_text_a_document_each(indexed):
    records = [{"id": "moles", "text": "Owls hoot.\n\nOwls hunt \ud83d."}, {"Content": "Owls nap."}]
    lines = [*map(json.dumps, records), "", '{"text": "cut sho']
    index, skipped = indexed({"records.gz": gzip.compress("\r\n".join(lines).encode())})
    assert (count(index, "owls"), count(index, "moles"), count(index, "text")) == (3, 0, 0)
    assert Index(index.folder, "documents").count(Query.parse("owls")).value == 2
    assert index.contexts(Query.parse("nap"), 1)[0].origin == "records.gz, line 2"
    assert skipped == {"records.gz": "Line 4 is not in its format. The rest was indexed."}


def test_a_dump_gives_the_prose_of_its_articles(tmp_path):
    (tmp_path / "wiki.xml.bz2").write_bytes(bz2.compress(WIKI_DUMP.encode()))
    sentences = list(Corpus([tmp_path / "wiki.xml.bz2"]).sentences())
    assert [each.text for each in sentences] == [
        "The lion is a large cat of Africa & India.",
        "Lions hunt at night.",
        "A pride has cubs",
        "An ostrich is a large bird.",
    ]
    assert sentences[1].tokens == ("lions", "hunt", "at", "night", ".")
    build_index(tmp_path / "index", [tmp_path / "wiki.xml.bz2"])
    found = Index(tmp_path / "index").contexts(Query.parse("is a large"), 5)
    assert [each.origin for each in found] == ["wiki.xml.bz2, “Lion”", "wiki.xml.bz2, “Ostrich”"]
    assert sentences[-1].origin == found[-1].origin


@pytest.mark.parametrize(
    "rows",
    [
        "cats and dogs\t1999\t40\t3\ncats and dogs\t2000\t2\t1\nCats and dogs\t2000\t8\t1\n"
        "cats_NOUN and dogs\t2000\t42\t4\n_NOUN_ and dogs\t2000\t99\t9\n",
        "cats and dogs\t1999,40,3\t2000,2,1\nCats and dogs\t2000,8,1\n"
        "cats and_CONJ dogs\t2000,42,4\n_START_ and dogs\t2000,99,9\n",
    ],
    ids=["version 2", "version 3"],
)
def test_ngrams_add_up_over_years_and_cases_but_not_tags(indexed, rows):
    index, skipped = indexed({"3gram.gz": gzip.compress(rows.encode())})
    assert index.count(Query.parse("cats and dogs")) == Count(50)
    assert index.count(Query.parse("and dogs")) == Count(50, exact=False)
    assert [each.times for each in index.contexts(Query.parse("cats * dogs"), 9)] == [42, 8]
    assert not skipped
    with pytest.raises(InputError, match="n-grams"):
        Index(index.folder, "sentences")


def test_overlapping_ngrams_count_an_occurrence_once(indexed):
    book = "we saw the lion is a cat of old lands".split()  # noqa: SIM905
    rows = [
        f"{' '.join(book[start : start + size])}\t2000\t7\t1"
        for size in (2, 4, 5)
        for start in range(len(book) - size + 1)
    ]
    index, _ = indexed({"grams.tsv": "\n".join(rows), "plain.txt": "A lion is a cat."})
    for text in ("lion", "lion is", "lion is a", "lion * * * cat"):
        assert count(index, text) == 7 + 1, text
    assert index.count(Query((Wildcard.WORD, "is", "a", Wildcard.WORD))).value == 8
    joins = index.joins([["lion"]], [["cat"]])
    assert (joins.wordings, joins.count.tolist()) == (["is a"], [8])
    assert index.slot_totals([["lion"]], Side.FIRST, ["is a", "was"]).tolist() == [[8, 0]]
    assert index.slot_totals([["cat"]], Side.SECOND, ["is a"]).tolist() == [[8]]
