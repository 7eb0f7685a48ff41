import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings

from relsim_core import InputError, Pair, Question, read_questions
from relsim_core.text import workbooks
from relsim_core.text.category_tables import read_category_table
from relsim_core.text.gap_files import read_gap_questions
from relsim_core.text.pair_lists import read_rated_pairs
from relsim_core.text.word_lists import read_words
from support.damage import CHANCES, spoiling

OAR = Question(Pair("oar", "boat"), (Pair("sand", "beach"), Pair("pedal", "bike")), 1)
TABLE = [["stem", "a", "b", "answer"], ["oar:boat", "sand:beach", "pedal:bike", "b"]]
SHEET = "xl/worksheets/sheet1.xml"


def saved(folder, rows=None, active=0, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, its_rows in (sheets or {"Sheet": rows}).items():
        sheet = book.create_sheet(name)
        for row in its_rows:
            sheet.append(row)
    book.active = active
    book.save(folder / "book.xlsx")
    return folder / "book.xlsx"


def altered(path, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[SHEET]
    parts[SHEET] = parts[SHEET].replace(old, new)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return path


@pytest.mark.parametrize(
    "rows",
    [
        TABLE,
        TABLE[1:],
        [["Week 3"], [], *([None, None, *row] for row in TABLE)],
        [["#", "Key", "Question", 1, 2.0], [1, 2, "OAR :\nBOAT", "sand:beach", "pedal:bike"]],
        [["1. oar : boat ::"], ["a) sand : beach"], ["b) pedal : bike"], ["Answer: b"]],
    ],
    ids=["table", "no header", "title and margin", "numbers", "one column"],
)
def test_a_sheet_reads_as_its_text_would(tmp_path, rows):
    assert read_questions(saved(tmp_path, rows)) == [OAR]


def test_every_kind_of_list_may_be_a_workbook(tmp_path):
    (gap,) = read_gap_questions(saved(tmp_path, [["bird", "nest", None, "hive", "bee"]]))
    assert (str(gap), gap.answers) == ("bird : nest :: ? : hive", ("bee",))
    (rated,) = read_rated_pairs(saved(tmp_path, [["cup", "mug", 8.5]]))
    assert (rated.pair, rated.rating) == (Pair("cup", "mug"), 8.5)
    path = saved(tmp_path, [["Word", "pet"], ["dog", True], ["café", 0]])
    assert read_words(path) == ["dog", "café"]
    assert read_category_table(path).members == {"pet": {"dog"}}


def test_the_open_sheet_is_read_unless_it_is_of_notes(tmp_path):
    other = [["up:down", "in:out"]]
    assert read_questions(saved(tmp_path, active=1, First=other, Second=TABLE)) == [OAR]
    assert read_questions(saved(tmp_path, Notes=other, Second=TABLE)) == [OAR]


def test_a_fault_is_named_by_its_sheet_and_row(tmp_path):
    rows = [TABLE[0], [], ["oar:\nboat", "sand:beach"], ["up:down", "in"]]
    with pytest.raises(InputError, match=r"“First” of .*book\.xlsx .*line 4: “in” is not a pair"):
        read_questions(saved(tmp_path, First=rows, Second=TABLE))


def test_rows_past_the_declared_size_are_read(tmp_path):
    assert read_questions(altered(saved(tmp_path, TABLE), b"A1:D2", b"A1:A1")) == [OAR]


def test_a_far_row_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_LINES", 1000)
    path = altered(saved(tmp_path, TABLE), b'<row r="2"', b'<row r="99999999999"')
    with pytest.raises(InputError, match="limit of 1,000 rows"):
        read_questions(path)


def test_a_workbook_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_WORKBOOK_BYTES", 1_000_000)
    path = altered(saved(tmp_path, TABLE), b"<sheetData>", b"<sheetData>" + b" " * 1_000_000)
    with pytest.raises(InputError, match="unpacks to more than the limit of 1 MB"):
        read_questions(path)


def test_a_strict_open_xml_workbook_reads_the_same(tmp_path):
    with zipfile.ZipFile(path := saved(tmp_path, TABLE)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, part in parts.items():
            for kind in b"spreadsheetml", b"officeDocument", b"drawingml":
                usual = b"http://schemas.openxmlformats.org/%s/2006/" % kind
                part = part.replace(usual, b"http://purl.oclc.org/ooxml/%s/" % kind)
            part = part.replace(b"<workbook ", b'<workbook conformance="strict" ')
            archive.writestr(
                name, part.replace(b"<workbookPr ", b'<workbookPr dateCompatibility="0" ')
            )
    assert read_questions(path) == [OAR]


def test_entities_are_not_expanded(tmp_path):
    declared = b'<!DOCTYPE worksheet [<!ENTITY a "aaaa">]><worksheet '
    with pytest.raises(InputError, match="is damaged"):
        read_questions(altered(saved(tmp_path, TABLE), b"<worksheet ", declared))


@settings(max_examples=60)
@given(CHANCES)
def test_a_damaged_workbook_is_refused_or_read(tmp_path_factory, chance):
    path = saved(tmp_path_factory.getbasetemp(), TABLE)
    with spoiling(path, chance), suppress(InputError):
        assert read_questions(path)
