"""A MediaWiki XML dump: the prose of its articles, without templates, tables or references."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

import mwparserfromhell
from mwparserfromhell import definitions, nodes
from mwparserfromhell.wikicode import Wikicode

from relsim_core.errors import InputError
from relsim_core.evidence.corpus.passages import CorpusLine, Passage
from relsim_core.evidence.corpus.unpacking import MAX_LINE_CHARACTERS

_NOT_PROSE = {"ref", "references", "table", "code", "pre", "source", "syntaxhighlight", "hr"}
_PREFIXED = re.compile(r"[^\s:]+:\S")
_FILE_OR_CATEGORY = re.compile(r"category:|[^:]+:.*\.\w{3,4}$", re.IGNORECASE)
_LEFT_OVER = re.compile(r"'{2,}|__[A-Z]+__|\(\W{0,8}\)")
_SOFT_BREAK = "\r"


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


def wiki_lines(text: str, first_line: int) -> Iterator[CorpusLine]:
    """A paragraph or an item of a list is one line, however it was wrapped."""
    text = re.sub(r"(?m)^([^*#:;=|{!\n].*)\n(?=[^*#:;=|{!\n])", rf"\1{_SOFT_BREAK}", text)
    prose = _prose(mwparserfromhell.parse(text, skip_style_tags=True))
    lines = _LEFT_OVER.sub("", prose.replace(_SOFT_BREAK, " ")).split("\n")
    return (CorpusLine(line, first_line) for line in lines if line.strip())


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


def _is_in_the_text(target: str, has_label: bool) -> bool:
    """A picture, a category or the page in another language is not; `[[wikt:big|big]]` is."""
    return not (_FILE_OR_CATEGORY if has_label else _PREFIXED).match(target)


def _prose(code: Wikicode) -> str:
    parts = []
    for node in code.nodes:
        match node:
            case nodes.Text():
                parts.append(node.value)
            case nodes.HTMLEntity():
                parts.append(node.normalize().encode(errors="ignore").decode())
            case nodes.Wikilink() if _is_in_the_text(str(node.title).strip(), bool(node.text)):
                parts.append(_prose(node.text or node.title))
            case nodes.ExternalLink() if node.title:
                parts.append(_prose(node.title))
            case nodes.Tag() if (tag := str(node.tag).lower()) not in _NOT_PROSE:
                inside = _prose(node.contents) if definitions.is_visible(tag) else ""
                parts.append(inside or " ")
    return "".join(parts)
