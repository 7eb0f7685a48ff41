"""Hard-wrapped prose, in which a line's end is no end of a sentence.

A list of sentences or headlines must stay apart, so a file is unwrapped only if its sentences run
on in small letters after lines that are all about as long, and do end somewhere.
"""

import re
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import pairwise
from statistics import median

from relsim_core.evidence.corpus.passages import CorpusLine, Parser
from relsim_core.text.sentences import Ending, ending

_SAMPLE_CHARACTERS = 100_000
_USUAL_WIDTHS = range(10, 201)
_LEAST_LONE_WIDTH = 50
"""A single break shows no even width, so it must fall where people usually wrap."""
_FULL = 0.75
"""Of the usual width. Text from a PDF is ragged, as its letters differ in width."""
_MOST_LINES_A_SENTENCE = 8
_CLOSED = re.compile(r"""[.!?:…。]["'”’)\]»]*$""")
_STOP = re.compile(r"""[.!?]["'”’)\]»]*(?= )""")
_ITEM = re.compile(r"(?:[-*•◦#>|]+|\(?\d{1,3}[.)]|\(?[a-z]\))\s")
_BROKEN_WORD = re.compile(r"([^\W\d_]+)[-‐]$")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_SUFFIX = re.compile(r"(?:ing|ed|ers?|ly|[ts]ions?|ments?|ness|ity|ties|ous|tive|ful|cal|ble)$")
_STARTS_OF_COMPOUNDS = frozenset(
    "well ill self half non long short high low old twenty thirty forty fifty".split()  # noqa: SIM905
)


def unwrapper(start: str) -> Parser | None:
    """The parser for a file that starts so, or None if it is not wrapped."""
    lines = _lines(start[:_SAMPLE_CHARACTERS])
    breaks = [each for each in pairwise(lines) if all(each) and not _CLOSED.search(each[0][-8:])]
    running_on = [(line, following) for line, following in breaks if _starts_small(following)]
    lengths = [len(line) for line in lines if line]
    if not running_on or len(running_on) < max(len(breaks) / 4, len(lengths) / 10):
        return None
    width = int(median(len(line) for line, _ in running_on))
    if len(running_on) == 1 and width < _LEAST_LONE_WIDTH:
        return None
    even = sum(
        " " in line and len(line) <= width / _FULL and _is_full(line, following, width)
        for line, following in running_on
    )
    if width not in _USUAL_WIDTHS or not _are_most(even, len(running_on)):
        return None
    if not _are_most(sum(length <= width / _FULL for length in lengths), len(lengths)):
        return None
    if len(running_on) > _MOST_LINES_A_SENTENCE * _whole_sentences(lines):
        return None
    return partial(unwrapped_lines, width)


def unwrapped_lines(width: int, text: str, first_line: int) -> Iterator[CorpusLine]:
    """A sentence keeps the number of the line on which it starts."""
    lines, hyphens = _lines(text), _Hyphens(text)
    parts: list[str] = []
    begun = first_line
    for number, (line, runs_on) in enumerate(zip(lines, _run_on(lines, width), strict=True)):
        if parts:
            parts[-1] = hyphens.before(parts[-1], line)
            if cut := _first_sentence_end(line):
                yield CorpusLine("".join([*parts, line[:cut]]), begun)
                parts, line = [], line[cut:]
        if not parts:
            begun = first_line + number
        parts.append(line)
        if not runs_on:
            yield CorpusLine("".join(parts), begun)
            parts = []


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.replace("\xa0", " ").split("\n")]


def _are_most(some: int, total: int) -> bool:
    return some >= max(1, total * 4 // 5)


def _starts_small(line: str) -> bool:
    """A headline may start with “eBay”."""
    return line[:1].islower() and line[:2].islower()


def _whole_sentences(lines: list[str]) -> int:
    """Those that end within a line, or run from a capital on one line to a stop on another."""
    count, is_begun = 0, False
    for line in lines:
        ends_here = bool(_CLOSED.search(line[-8:]))
        count += bool(_first_sentence_end(line)) or (is_begun and ends_here and _starts_small(line))
        is_begun = bool(line) and not ends_here and (is_begun or not _starts_small(line))
    return count


def _is_full(line: str, following: str, width: int) -> bool:
    """Whether the next word would hardly have fitted."""
    return len(line) + 1 + len(following.partition(" ")[0]) >= _FULL * width


def _run_on(lines: list[str], width: int) -> list[bool]:
    """Whether each line runs on into the next. Before a capital, it does so only in a paragraph
    whose sentence then ends or runs on, as headlines do not."""
    runs_on = [False] * len(lines)
    for place in reversed(range(len(lines) - 1)):
        line, following = lines[place], lines[place + 1]
        is_prose = runs_on[place + 1] or bool(_CLOSED.search(following[-8:])) or ". " in following
        if not (line and following) or len(line) > 2 * width or _ITEM.match(following):
            continue
        if ending(line.rpartition(" ")[2]) != Ending.YES:
            is_small = _starts_small(following)
            fits = _is_full(line, following, width * 2 // 3 if is_small else width)
            runs_on[place] = fits and (is_small or is_prose)
    return runs_on


def _first_sentence_end(line: str) -> int:
    for stop in _STOP.finditer(line):
        if ending(line[: stop.end()].rpartition(" ")[2]) == Ending.YES:
            return stop.end()
    return 0


class _Hyphens:
    """Tells “well-/known” from “os-/trich”, by how the text spells its words elsewhere."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _words(self) -> set[str]:
        whole = re.sub(r"(?<!\w)\w+[-‐] *\n\s*\w+", " ", self._text.lower())
        return set(_WORD.findall(whole))

    def before(self, line: str, following: str) -> str:
        """The line, with the end that joins it to the next."""
        if line.endswith("\xad"):
            return line[:-1]
        broken, rest = _BROKEN_WORD.search(line[-40:]), _WORD.match(following)
        if not (broken and rest) or rest[0] in ("and", "or"):  # As in “pre- and post-war”.
            return f"{line} "
        return line if self._is_compound(broken[1].lower(), rest[0]) else line[:-1]

    def _is_compound(self, first: str, second: str) -> bool:
        if second[0].isupper() or "-" in second or f"{first}-{second}" in self._words:
            return True
        if first + second in self._words or _SUFFIX.match(second):
            return False
        are_words = min(len(first), len(second)) > 2 and {first, second} <= self._words
        return are_words or first in _STARTS_OF_COMPOUNDS
