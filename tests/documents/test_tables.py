import csv
import io
import os

import pytest

from relsim_core import InputError
from relsim_core.documents.tables import TextCell, TextTable
from relsim_core.storage.atomic import save_whole


def column(*texts, heading="word"):
    return TextTable([heading], [[TextCell(text)] for text in texts])


def read_back(table, delimiter=","):
    return list(csv.reader(io.StringIO(table.as_csv(delimiter), newline=""), delimiter=delimiter))


def latex_cell(text):
    return column(text).as_latex().splitlines()[5].removesuffix(r" \\")


@pytest.mark.parametrize("delimiter", [",", "\t"])
@pytest.mark.parametrize(
    ("shown", "written"),
    [
        *[("−0.35", "-0.35"), ("-2", "-2"), ("+1.40", "1.40"), ("12,345", "12345")],
        *[("4e-5", "4e-5"), ("−3.5%", "-3.5%"), ("failed", "failed"), ("1,2", "1,2")],
        *[("=1+1", "'=1+1"), (" =1+1", "' =1+1"), ("-1+1", "'-1+1"), ("@a", "'@a"), ("+a", "'+a")],
        *[(text, text) for text in ("<b>x</b>", "50%_x", 'X " Y', "a\tb,c\n=1", "café")],
    ],
)
def test_a_spreadsheet_gets_numbers_as_numbers_and_text_as_text(shown, written, delimiter):
    assert read_back(column(shown), delimiter) == [["word"], [written]]


def test_a_mark_moves_beside_its_number_and_a_heading_is_no_formula():
    table = column("≈ 1,200", "≥ 3", "7", heading="= Term")
    assert read_back(table) == [["'= Term", "'= Term mark"], ["1200", "≈"], ["3", "≥"], ["7", ""]]


def test_csv_has_the_unrounded_number_and_latex_the_shown_one():
    table = TextTable(["score"], [[TextCell("−0.33", -1 / 3)]])
    assert float(read_back(table)[1][0]) == -1 / 3
    assert "\n$-0.33$ \\\\\n" in table.as_latex()


@pytest.mark.parametrize(
    ("shown", "written"),
    [
        ("50%_x", r"50\%\_x"),
        ("<b>x</b>", r"\textless{}b\textgreater{}x\textless{}/b\textgreater{}"),
        ("=1+1", "=1+1"),
        (r"\input{a} & $b", r"\textbackslash{}input\{a\} \& \$b"),
        ("[a]\n\n--b", "{[}a{]} -{}-b"),
        ("≈4e-5", r"${\approx}4\times 10^{-5}$"),
        ("1,234", "$1{,}234$"),
        ("45%", r"$45$\%"),
    ],
)
def test_latex_keeps_text_as_text(shown, written):
    assert latex_cell(shown) == written


def test_a_full_disk_keeps_the_old_file(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "table.csv").write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match="No space left"):
        save_whole(path, b"new")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_a_folder_is_not_written_over(tmp_path):
    with pytest.raises(InputError, match="folder"):
        save_whole(tmp_path, b"new")
