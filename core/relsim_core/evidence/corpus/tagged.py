"""Tagged corpora, of which only the words are indexed: CoNLL's columns, word/TAG and treebanks."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from relsim_core.evidence.corpus.passages import CorpusLine, Parser
from relsim_core.text.spacing import as_written

_SAMPLE_CHARACTERS = 5_000
_TAG = re.compile(
    r"(?:NN|NP|VB|VV|VH|JJ|RB|PP|AJ|AT|BE|HV|DT|PR|WP|WD|WR|AV|CJ|PU)[A-Z\d$*+-]{0,8}"
    r"|IN|II|CC|CD|CS|TO|MD|POS|SENT|NOUN|VERB|ADJ|ADV|DET|ADP|AUX|NUM|PART|[CS]?CONJ|O|[BI]-\w+"
)
"""The commonest of the Penn, Brown, CLAWS and universal tags, and those that mark names."""
_ID = re.compile(r"\d+(?:[-.]\d+)?")
_NOT_A_TOKEN = re.compile(r"#(?:[^\S\t]|\w|$)|</?[a-zA-Z][^<>]*>\s*$|-DOCSTART-")
_NEW_DOCUMENT = re.compile(r"#\s?newdoc|#begin document|-DOCSTART-|<(?:doc|text)\b")
_TEXT_COMMENT = re.compile(r"#\s*text\s*=(.*)")
_NEW_SENTENCE = re.compile(r"\s*$|</?(?:s|p|head)\b")
_LEAF = re.compile(r"\(([^\s()]+) ([^\s()]+)\)")
_TREE_MARK = re.compile(rf"{_LEAF.pattern}|[()]|\n")
_TREE_START = re.compile(r"\s*\(\s*(?:ROOT|TOP)?\s*\(?(?:S|SQ|SINV|SBARQ|NP|FRAG)[\w-]*\s*\(")


def tagged_parser(start: str) -> tuple[Parser, str] | None:
    """The parser for a file that starts so and the name of its form, or None if it has no tags."""
    sample = start[:_SAMPLE_CHARACTERS]
    if _TREE_START.match(sample) and _LEAF.search(sample):
        return tree_lines, "a treebank's bracketed trees"
    lines = start[: 10 * _SAMPLE_CHARACTERS].split("\n", 200)[:200]
    rows = [_cells(line) for line in lines if line.strip() and not _NOT_A_TOKEN.match(line)]
    if (column := _word_column(rows)) is not None:
        form = "CoNLL-U" if column == 1 and len(rows[0]) == 10 else "tagged text"
        return partial(column_lines, column), f"{form}, with the words in column {column + 1}"
    chunks = sample.split()[:200]
    for mark in "/_|":
        tags = [chunk.rpartition(mark)[2].upper() for chunk in chunks if mark in chunk[1:-1]]
        if len(tags) > 0.8 * len(chunks) and _are_tags(tags):
            return partial(inline_lines, mark), f"tagged text, written word{mark}TAG"
    return None


def column_lines(column: int, text: str, first_line: int) -> Iterator[CorpusLine]:
    """One token a line. CoNLL-U spells out its sentence in a comment, which is then taken."""
    words: list[str] = []
    written, begun, covered = "", first_line, 0
    for number, line in enumerate([*text.split("\n"), ""], first_line):
        if (is_document := _NEW_DOCUMENT.match(line)) or _NEW_SENTENCE.match(line):
            if words:
                yield CorpusLine(written or as_written(words), begun)
                words, written, covered = [], "", 0
            if is_document:
                yield CorpusLine("", number)
        elif comment := _TEXT_COMMENT.match(line):
            written = comment[1].strip()
        elif not _NOT_A_TOKEN.match(line):
            cells = _cells(line)
            if len(cells) <= max(column, 1) or (column == 1 and not _ID.fullmatch(cells[0])):
                yield CorpusLine(None, number)
                continue
            begun = begun if words else number
            if column == 1:
                # Row 1-2 holds “don't”, which rows 1 and 2 repeat. Row 2.1 is an unspoken word.
                if "." in cells[0] or (last := int(cells[0].rpartition("-")[2][:9])) <= covered:
                    continue
                covered = last if "-" in cells[0] else 0
            words.append(cells[column])
            if cells[1] == "SENT":
                yield CorpusLine(as_written(words), begun)
                words = []


def inline_lines(mark: str, text: str, first_line: int) -> Iterator[CorpusLine]:
    """The Brown corpus has blank lines between its sentences, so they start no document."""
    for number, line in enumerate(text.split("\n"), first_line):
        chunks = (chunk for chunk in line.split() if chunk not in "[]")
        if words := [chunk.rpartition(mark)[0] or chunk for chunk in chunks]:
            yield CorpusLine(as_written(words), number)


def tree_lines(text: str, first_line: int) -> Iterator[CorpusLine]:
    words: list[str] = []
    depth, number, begun = 0, first_line, first_line
    for mark in _TREE_MARK.finditer(text):
        if mark[2]:
            begun = begun if words else number
            words += [] if mark[1] == "-NONE-" else [mark[2]]
        number += mark[0] == "\n"
        depth = max(0, depth + (mark[0] == "(") - (mark[0] == ")"))
        if words and not depth:
            yield CorpusLine(as_written(words), begun)
            words = []
    if words:
        yield CorpusLine(as_written(words), begun)


def _cells(line: str) -> list[str]:
    return line.strip().split("\t") if "\t" in line else line.split()


def _word_column(rows: list[list[str]]) -> int | None:
    if len(rows) < 2:
        return None
    size, count = Counter(map(len, rows)).most_common(1)[0]
    # CoNLL-2012 has a further column for each verb of a sentence.
    if all(len(row) > 10 and (row[1] + row[2]).isdigit() for row in rows[:-1]):
        return 3 if _are_tags([row[4] for row in rows[:-1]]) else None
    if size < 2 or count < 0.8 * len(rows):
        return None
    columns = list(zip(*(row for row in rows if len(row) == size), strict=True))
    has_tags = any(_are_tags(list(cells)) for cells in columns[1:])
    if size > 2 and all(map(_ID.fullmatch, columns[0])) and columns[0][0] in ("0", "1", "1-2"):
        is_conll = size >= 8 and any("_" in cells for cells in columns)
        return 1 if has_tags or is_conll else None
    return 0 if has_tags and not any(" " in word for word in columns[0][:3]) else None


def _are_tags(cells: list[str]) -> bool:
    known = [cell for cell in cells if _TAG.fullmatch(cell)]
    return len(set(known)) > 1 and len(known) >= len(cells) / 2
