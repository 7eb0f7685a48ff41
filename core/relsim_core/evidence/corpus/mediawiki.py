"""A MediaWiki XML dump: the prose of its articles, without templates, tables or references."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from relsim_core.errors import InputError
from relsim_core.evidence.corpus.passages import Passage
from relsim_core.evidence.corpus.unpacking import MAX_LINE_CHARACTERS
from relsim_core.evidence.corpus.wikitext import wiki_lines


def articles(file: int, batches: Iterator[str]) -> Iterator[Passage]:
    """The last revision of each page in the main namespace, unless it is a redirect."""
    text = ""
    for tag, element in _closed_elements(batches):
        if tag == "revision":
            text = element.findtext("{*}text", "")
            element.clear()
        elif tag == "page":
            is_redirect = element.find("{*}redirect") is not None or text[:9].upper() == "#REDIRECT"
            if text and element.findtext("{*}ns", "0") == "0" and not is_redirect:
                yield Passage(file, wiki_lines, text, title=element.findtext("{*}title", ""))
            text = ""


def _closed_elements(batches: Iterator[str]) -> Iterator[tuple[str, Element]]:
    parser: XMLPullParser[Element] = XMLPullParser(("start", "end"))
    root, unclosed = None, 0
    try:
        for batch in batches:
            parser.feed(f"{batch}\n" if root is not None else f"{batch.lstrip()}\n")
            unclosed += len(batch)
            for event, element in parser.read_events():  # type: ignore[misc]
                assert isinstance(element, Element)
                root = element if root is None else root
                if event == "end":
                    yield (tag := element.tag.rpartition("}")[2]), element
                    if tag in ("page", "revision", "logitem"):
                        unclosed = 0
                        root.clear()
            if unclosed > MAX_LINE_CHARACTERS:
                raise InputError(f"It has a page of over {MAX_LINE_CHARACTERS:,} characters.")
        parser.close()
    except ParseError as error:
        raise InputError(f"Its XML is damaged or cut short ({error}).") from error
