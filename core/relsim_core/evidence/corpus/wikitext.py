"""The prose of a page of wikitext.

Editors leave markup unclosed, and MediaWiki forgives them. So whatever still looks like markup at
the end is left out with the rest of its line, never indexed as words.
"""

import html
import re
from collections.abc import Callable, Iterator

from relsim_core.evidence.corpus.passages import CorpusLine

_NOT_PROSE = (
    "ref references table code pre source syntaxhighlight nowiki math chem ce gallery imagemap "
    "timeline score graph hiero mapframe maplink templatedata inputbox categorytree includeonly "
    "style script h1 h2 h3 h4 h5 h6"
)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_HIDING_TAG = re.compile(rf"<(/?)({_NOT_PROSE.replace(' ', '|')})\b[^<>]*+>", re.I)
_TEMPLATE_MARK = re.compile(r"(\{\{)|\}\}")
_TABLE_MARK = re.compile(r"^[ \t:]*+(\{\|)|^[ \t]*+\|\}", re.M)
_LINK_MARK = re.compile(r"(\[\[)|\]\](?!\](?!\]))")
_DEEPEST_LINK = 3
_URL = r"(?:(?:https?|ftp)://|mailto:)[^\s\[\]<>]*+"
_EXTERNAL_LINK = re.compile(rf"\[(?:{_URL}|//[^\s\[\]]*+)([^\[\]\n]*+)\]|{_URL}", re.I)
_PREFIXED = re.compile(r"[^\s:]+:\S")
_FILE_OR_CATEGORY = re.compile(r"(?:category|file|image|media) *:|[^:]+:.*\.[a-z]\w{2,3}$", re.I)
_BLOCK_TAG = re.compile(r"</?(?:p|div|li|ul|ol|dl|dd|dt|hr|blockquote|center)\b[^<>]*+>", re.I)
_TAG = re.compile(r"<(br\b)?(?(1)|/?[a-z])[^<>\n]*+>", re.I)
_WRAPPED = re.compile(r"^([^*#:;=|{!\n-].*+)\n(?=[^*#:;=|{!\n-])", re.M)
_NOT_A_PARAGRAPH = re.compile(r"\s*(?:[|!=}]|----|(?:file|image|category):)", re.I)
_UNCLOSED = re.compile(r"\{\{|\{\||\|\||\[\[[^\]]*[:|]|</?[a-z]+ \w+=|\b(?:style|class)=\"")
_LEFT_OVER = re.compile(
    r"^[\s*#:;]+|'{2,}|__[A-Z]+__|\[\[|\]\]|\}\}| ?\([\s,;:'\"–-]*+\)|(?<=\()(?:\s*[,;])+\s*"
)
_SHOWN_TEMPLATES = ("nowrap", "nobr", "small", "big", "em", "strong")
_MARK_TEMPLATES = {"ndash": "–", "snd": " – ", "mdash": "—", "nbsp": " ", "'s": "'s", "'": "'"}


def wiki_lines(text: str, first_line: int) -> Iterator[CorpusLine]:
    """A paragraph or an item of a list is one line, however it was wrapped."""
    text = _without_hidden_tags(_COMMENT.sub("", text))
    text = _replace_nested(text, _TEMPLATE_MARK, _template_text)
    text = _replace_nested(text, _TABLE_MARK, lambda _: "\n")
    text = _links_as_text(_EXTERNAL_LINK.sub(lambda link: (link[1] or "").strip(), text))
    text = _BLOCK_TAG.sub("\n\n", text)
    lines = ["" if _NOT_A_PARAGRAPH.match(line) else line for line in text.split("\n")]
    text = "\n".join(_UNCLOSED.split(_TAG.sub(_tag_text, line), 1)[0] for line in lines)
    for line in _WRAPPED.sub(r"\1 ", text).split("\n"):
        if any(map(str.isalnum, line := html.unescape(_LEFT_OVER.sub("", line)))):
            yield CorpusLine(line, first_line)


def _without_hidden_tags(text: str) -> str:
    """An unclosed one hides the rest of its line."""
    tags, kept, end = list(_HIDING_TAG.finditer(text)), [], 0
    closers: dict[int, re.Match[str]] = {}
    next_closers: dict[str, list[re.Match[str]]] = {}
    for tag in reversed(tags):
        name = tag[2].lower()
        if tag[1]:
            next_closers.setdefault(name, []).append(tag)
        elif not tag[0].endswith("/>") and next_closers.get(name):
            closers[tag.start()] = next_closers[name].pop()
    for tag in tags:
        if tag.start() >= end:
            kept.append(text[end : tag.start()])
            end = closers.get(tag.start(), tag).end()
            if not (tag[1] or tag[0].endswith("/>") or tag.start() in closers):
                end = len(text) if (line_end := text.find("\n", end)) < 0 else line_end
    return "".join([*kept, text[end:]])


def _replace_nested(text: str, marks: re.Pattern[str], replace: Callable[[str], str]) -> str:
    """Replaces each outermost span, given its inside. Group 1 of `marks` opens one."""
    opened: list[re.Match[str]] = []
    spans: list[tuple[re.Match[str], re.Match[str]]] = []
    for mark in marks.finditer(text):
        if mark[1]:
            opened.append(mark)
        elif opened:
            opening = opened.pop()
            while spans and spans[-1][0].start() > opening.start():
                spans.pop()
            spans.append((opening, mark))
    parts, end = [], 0
    for opening, closing in spans:
        parts += [text[end : opening.start()], replace(text[opening.end() : closing.start()])]
        end = closing.end()
    return "".join([*parts, text[end:]])


def _template_text(inside: str) -> str:
    """Most give a box or a note, but a few stand for words of the sentence."""
    name, _, rest = inside.partition("|")
    if "{{" in rest:
        return ""
    if (name := name.strip().lower()) in ("convert", "cvt"):
        values = [value.strip() for value in rest.split("|")]
        is_range = values[1:2] in (["to"], ["and"], ["or"], ["by"], ["-"], ["–"])
        return " ".join(value for value in values[: 4 if is_range else 2] if "=" not in value)
    return rest.removeprefix("1=") if name in _SHOWN_TEMPLATES else _MARK_TEMPLATES.get(name, "")


def _links_as_text(text: str, depth: int = _DEEPEST_LINK) -> str:
    def shown(inside: str) -> str:
        """A picture, a category or the page in another language is not in the text."""
        target, _, label = (part.strip() for part in inside.partition("|"))
        if not depth or _FILE_OR_CATEGORY.match(target) or (not label and _PREFIXED.match(target)):
            return ""
        return _links_as_text(label, depth - 1) or target.lstrip(":").replace("#", " ")

    return _replace_nested(text, _LINK_MARK, shown) if "[[" in text else text


def _tag_text(tag: re.Match[str]) -> str:
    return " " if tag[1] else ""
