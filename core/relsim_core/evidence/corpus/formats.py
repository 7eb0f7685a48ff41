"""Telling a file's format from its start, and the formats that hold one record a line."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from relsim_core.errors import InputError
from relsim_core.evidence.corpus import ngrams
from relsim_core.evidence.corpus.passages import CorpusLine, Parser
from relsim_core.evidence.corpus.tagged import tagged_parser
from relsim_core.evidence.corpus.wrapping import unwrapper

TEXT_FIELDS = ("text", "content", "contents", "body", "sentence", "abstract")
MEDIAWIKI_START = re.compile(r"\s*(<\?xml[^>]*>\s*)?<mediawiki\b")
"""It leaves no room for a document type, and so none for entities that expand."""
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html)", re.IGNORECASE)
_JSON_LINES_NAME = re.compile(r"\.(jsonl|ndjson)(\.\w+)?$", re.IGNORECASE)
_JSON_NAME = re.compile(r"\.json(\.\w+)?$", re.IGNORECASE)
_BETWEEN_SENTENCES = ("\n\n", "</s>\n", ".\n", "))\n")


@dataclass(frozen=True)
class CorpusFormat:
    name: str
    parse: Parser
    boundaries: tuple[str, ...] = ()
    """Where a sentence runs over lines, the marks after which a file may be cut, best first."""


def plain_lines(text: str, first_line: int) -> Iterator[CorpusLine]:
    return (CorpusLine(line, number) for number, line in enumerate(text.split("\n"), first_line))


def json_lines(text: str, first_line: int) -> Iterator[CorpusLine]:
    """Each record is a document."""
    for number, line in enumerate(text.split("\n"), first_line):
        if (found := _text_of(_record(line))) is not None:
            yield CorpusLine("", number)
            # JSON can spell half of a surrogate pair, which UTF-8 cannot hold.
            parts = found.encode(errors="ignore").decode().splitlines()
            yield from (CorpusLine(part, number) for part in parts if part.strip())
        elif line.strip():
            yield CorpusLine(None, number)


def format_of(name: str, start: str) -> CorpusFormat:
    first = start.lstrip().partition("\n")[0]
    record = _record(first)
    if record and _text_of(record) is None and not _has_text_record(start):
        fields = ", ".join(field[:20] for field in list(record)[:6])
        raise InputError(f"Its records have no field named “text”, only: {fields}.")
    if record or _JSON_LINES_NAME.search(name):
        return CorpusFormat("JSON Lines", json_lines)
    if _JSON_NAME.search(name) and first.startswith(("[", "{")):
        raise InputError("It is JSON, but not JSON Lines. Put one record on each line.")
    if ngrams.read_row(first):
        return CorpusFormat("Google Books n-grams", ngrams.ngram_lines)
    if tagged := tagged_parser(start):
        return CorpusFormat(tagged[1], tagged[0], _BETWEEN_SENTENCES)
    if _MARKUP.match(start):
        raise InputError("It is HTML or XML, but not a MediaWiki dump. Save it as plain text.")
    if parse := unwrapper(start):
        return CorpusFormat("hard-wrapped text, with its lines joined", parse, _BETWEEN_SENTENCES)
    return CorpusFormat("plain text, with each line kept apart", plain_lines)


def _has_text_record(text: str) -> bool:
    return any(line.text for line in json_lines(text, 1))


def _record(line: str) -> dict[str, Any]:
    try:
        record = json.loads(line, strict=False)
    except (ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}


def _text_of(record: dict[str, Any]) -> str | None:
    fields = {name.lower(): value for name, value in record.items()}
    return next((fields[name] for name in TEXT_FIELDS if isinstance(fields.get(name), str)), None)
