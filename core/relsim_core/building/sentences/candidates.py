"""The sentences of the corpus that are short and whole, and can be read out of their context."""

import lzma
import re
from collections.abc import Container, Iterator
from pathlib import Path

from relsim_core.building.sentences.screen import suits_a_lecture
from relsim_core.errors import InputError
from relsim_core.relations.sentence_file import Work
from relsim_core.relations.sentence_ranking import DICTIONARY_HEAD, NEEDS_CONTEXT, readability
from relsim_core.text.sentences import Ending, ending

WORKS = {
    "simplewiki": Work("Simple English Wikipedia", "Wikipedia contributors, CC BY-SA 3.0"),
    "openstax": Work("An OpenStax textbook", "Rice University, CC BY 3.0"),
    "wikipedia": Work("Wikipedia", "Wikipedia contributors, CC BY-SA 3.0"),
    "wordnet": Work("WordNet 3.0", "Princeton University, WordNet licence", True),
    "gcide": Work("GNU Collaborative International Dictionary of English", "GPL 2 or later", True),
}
"""By the start of a corpus file's name, with the plainest writing first."""

_SHORTEST, _LONGEST = 20, 200
_LEAST_READABLE = -3.6
_SENTENCE_END = re.compile(r'[.!?]["”)]? (?=["“(]?[A-Z])')
_PLAIN_SENTENCE = re.compile(r"""[A-Z"][A-Za-z0-9é ,;'’"()%–-]+[a-z0-9")]\.""")
_PLAIN_ENTRY = re.compile(r"[a-z][a-z -]+(, [A-Za-z -]+){0,3}: [A-Za-z][A-Za-z ,;'()-]+[a-z)]\.")
# Most of these are left where a formula, a figure or a pronunciation was taken out.
_DEBRIS = re.compile(
    r"""\ [,;)]|\([ ,;)]|,,|""|''|\ \ |--|\w\(|\ -|[a-z][A-Z]|\ (?:an?|the|of|and|or|is|are)[,.]
    |\b(?:Figure|Table|[Cc]hapter|above|below|following|shown|you|your|we|our|I|my|me|etc)\b
    |\ (?:of|the|at|about|than|from)\ (?:is|are|and|or|of|at|to)\ (?!least)
    |;\ as,|\ See\ |\ [b-z]\b""",
    re.VERBOSE,
)
_HAS_A_VERB = re.compile(r" (?:are|have|can|may|will|must|do|\w+[^s]s|\w+ed|\w+ an?|\w+ the) ")
_WORD = re.compile(r"[a-zé]+")
_ASIDE = re.compile(r"\([^()]*\)")


def work_of(file: Path) -> Work:
    for start, work in WORKS.items():
        if file.name.startswith(start):
            return work
    raise InputError(f"{file} has no known credit. Its name must start with {', '.join(WORKS)}.")


def candidates(file: Path, known: Container[str]) -> Iterator[str]:
    """`known` holds the words that a reader can be expected to look up, in lower case."""
    is_dictionary = work_of(file).is_dictionary
    with lzma.open(file, "rt", encoding="utf-8") as lines:
        for line in lines:
            for text in _entry(line) if is_dictionary else _sentences(line):
                if _is_readable(text, known) and suits_a_lecture(text, is_dictionary):
                    yield text


def _sentences(line: str) -> Iterator[str]:
    return (
        text
        for text in _split(line)
        if _SHORTEST <= len(text) <= _LONGEST
        and not NEEDS_CONTEXT.match(text)
        and _PLAIN_SENTENCE.fullmatch(text)
        and _HAS_A_VERB.search(text)
    )


def _entry(line: str) -> Iterator[str]:
    """A definition with its headword. The examples are fragments, or quotations centuries old."""
    if DICTIONARY_HEAD.match(line):
        text = next(_split(line))
        if _SHORTEST <= len(text) <= _LONGEST and _PLAIN_ENTRY.fullmatch(text):
            yield text


def _split(line: str) -> Iterator[str]:
    start = 0
    for end in _SENTENCE_END.finditer(line):
        last_word = line[line.rfind(" ", 0, end.start()) + 1 : end.end() - 1]
        if ending(last_word) is Ending.YES:
            yield line[start : end.end() - 1]
            start = end.end()
    yield line[start:].rstrip()


def _is_readable(text: str, known: Container[str]) -> bool:
    if readability(text) < _LEAST_READABLE or text.count('"') % 2 or _DEBRIS.search(text):
        return False
    # A Latin name in brackets does no harm.
    main = _ASIDE.sub("", text).lower()
    unknown = sum(word not in known for word in _WORD.findall(main))
    return "(" not in main and ")" not in main and not unknown
