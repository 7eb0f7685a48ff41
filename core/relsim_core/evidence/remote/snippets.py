"""Between our queries and Wikipedia's: the phrase to search for, and its match in a snippet."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, zip_longest

from relsim_core.errors import UnanswerableError
from relsim_core.evidence.query import Query, Slot, Wildcard
from relsim_core.evidence.source import Context
from relsim_core.text.sentences import Ending, ending, is_opener
from relsim_core.text.tokens import NUMBER, is_word, tokenize

_LONGEST_SEARCH = 300
_TAG = re.compile(r"<[^>]*>")


@dataclass(frozen=True)
class Phrase:
    search: str
    is_exact: bool
    """False when the search finds more than the query, and only the snippets can tell."""

    @staticmethod
    def of(query: Query) -> "Phrase":
        """Only words are searched for. Punctuation is ignored by the engine, and a number or a
        wildcard between two words becomes room for one extra word."""
        slots = query.slots
        for _ in range(2):
            slots = tuple(dropwhile(lambda slot: not _is_searched(slot), reversed(slots)))
        if not slots:
            raise UnanswerableError(f"Wikipedia cannot search for “{query}”, which has no word.")
        words = [slot for slot in query.slots if _is_searched(slot)]
        room = sum(isinstance(slot, Wildcard) or _is_number(slot) for slot in slots)
        text = ""
        for before, slot in zip((None, *query.slots), query.slots, strict=False):
            if _is_searched(slot):
                text += f" {slot}"
            elif slot == "'s" and _is_searched(before):
                text += "'s"
        search = f'"{text.strip()}"' + (f"~{room}" if room else "")
        if len(search) > _LONGEST_SEARCH:
            raise UnanswerableError(f"Wikipedia takes at most {_LONGEST_SEARCH} characters.")
        return Phrase(search, len(words) == len(query.slots))


def first_match(query: Query, snippet: str, title: str) -> Context | None:
    for text in _sentences(html.unescape(_TAG.sub("", snippet))):
        tokens = tokenize(text)
        for start, end in query.spans(tokens):
            return Context(tokens, start, end, text, f"Wikipedia, “{title}”")
    return None


def _sentences(text: str) -> Iterator[str]:
    for line in text.splitlines():
        chunks, start = line.split(), 0
        for end, (chunk, following) in enumerate(zip_longest(chunks, chunks[1:]), start=1):
            how = Ending.YES if following is None else ending(chunk)
            if how is Ending.YES or (how is Ending.BEFORE_AN_OPENER and is_opener(following)):
                yield " ".join(chunks[start:end])
                start = end


def _is_searched(slot: Slot | None) -> bool:
    return isinstance(slot, str) and is_word(slot)


def _is_number(slot: Slot) -> bool:
    return isinstance(slot, str) and not is_word(slot) and slot.endswith(NUMBER)
