from pathlib import Path

import pytest

from relsim_core.errors import InputError
from relsim_core.text.file_reports import reading_files
from relsim_core.text.files import MAX_FILE_BYTES, read_text

TEXTS = [
    "fiancée:ring",
    "1. CRÊPE : BATTER ::\r\n(A)\xa0 “piñata” : paper – ______ ?\r\n",
    "fiancée:ring;;;;;;\n;;;;;;\n;;;;;;\n",
    "été\nélève\ncrêpe",
    "• soufflé : egg\n• purée : potato\n" * 300,
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_common_encodings_give_the_same_text(tmp_path: Path, text: str, encoding: str) -> None:
    path = tmp_path / "words.txt"
    path.write_bytes(text.encode(encoding))
    assert read_text(path) == text


@pytest.mark.parametrize("end", ["b. 酚掸疮靳囱", "b. Bakery is to Bread✓\n"])
def test_utf_8_is_not_taken_for_windows_1252(tmp_path: Path, end: str) -> None:
    text = "Question: Café is to Coffee as:\n" + "a. Rain is to Umbrella\n" * 9 + end
    (tmp_path / "mixed.txt").write_bytes(text.encode())
    assert read_text(tmp_path / "mixed.txt") == text


def test_another_code_page_is_refused(tmp_path: Path) -> None:
    (tmp_path / "words.txt").write_bytes("собака\nкошка".encode("cp1251"))
    with pytest.raises(InputError, match="encoding is unclear"):
        read_text(tmp_path / "words.txt")


@pytest.mark.parametrize(
    ("name", "text"),
    [("Windows-1250", "žena : Łódź"), ("cp1251", "собака\nкошка"), ("shift_jis", "犬 : 猫")],
)
def test_a_named_code_page_is_for_files_that_are_not_unicode(tmp_path, name, text) -> None:
    for encoding in name, "utf-8", "utf-16":
        (tmp_path / "words.txt").write_bytes(text.encode(encoding))
        with reading_files(name):
            assert read_text(tmp_path / "words.txt") == text


@pytest.mark.parametrize("name", ["klingon", "hex", "\0"])
def test_an_unknown_encoding_is_refused(name: str) -> None:
    with pytest.raises(InputError, match="is not an encoding"), reading_files(name):
        pass


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"PK\3\4 quiz.txt", "a zip archive"),
        (b"PK\3\4 word/document.xml", "a Word document"),
        (b"\xba\x16\x4f\x2f\x0c\0\0\0", "a fastText model"),
        (b"%PDF-1.4 oar:boat", "a PDF file"),
    ],
)
def test_a_file_of_another_kind_is_named(tmp_path: Path, data: bytes, kind: str) -> None:
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(InputError, match=f"It is {kind}"):
        read_text(tmp_path / "file")


def test_an_empty_file_is_empty_text(tmp_path: Path) -> None:
    (tmp_path / "empty.txt").touch()
    assert read_text(tmp_path / "empty.txt") == ""


def test_a_missing_file_is_named(tmp_path: Path) -> None:
    with pytest.raises(InputError, match=r"gone\.txt does not exist"):
        read_text(tmp_path / "gone.txt")


def test_a_folder_is_refused(tmp_path: Path) -> None:
    with pytest.raises(InputError, match="is a folder"):
        read_text(tmp_path)


def test_an_unreadable_path_gives_the_reason(tmp_path: Path) -> None:
    with pytest.raises(InputError, match=r"cannot be read|does not exist"):
        read_text(tmp_path / ("long" * 100))


@pytest.mark.parametrize("data", [bytes(range(256)), b"PK\x03\x04\x14\x00\x00\x00sheet"])
def test_a_binary_file_is_refused(tmp_path: Path, data: bytes) -> None:
    (tmp_path / "book.xlsx").write_bytes(data)
    with pytest.raises(InputError, match=r"book\.xlsx is not a text file"):
        read_text(tmp_path / "book.xlsx")


def test_a_file_over_the_limit_is_refused(tmp_path: Path) -> None:
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="limit of 20 MB"):
        read_text(tmp_path / "huge.txt")
