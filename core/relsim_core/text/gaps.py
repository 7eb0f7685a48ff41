"""A question with a gap: `A:B :: C:?`, where the gap may be in any of the four places."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from relsim_core.errors import InputError
from relsim_core.text.lines import plain, quoted
from relsim_core.text.notation import SEPARATOR, parse_cased
from relsim_core.text.pairs import Pair

PLACES = 4
_MARK = r"(?:[(\[] ?)?(?:[?_]+(?: [?_]+)*|\.{3,}|-{2,}|[–—]+)(?: ?[)\]])?"
_GAP = re.compile(rf"[\s\"'“”‘’]*(?:(?:an? )?{_MARK}|what ?\?|)[\s\"'“”‘’.?,;]*", re.I)
_MARKED = re.compile(rf"(?<![^\s:,;|\"]){_MARK}(?![^\s:,;|\".?])|\bis to what ?\?", re.I)
_BETWEEN_PAIRS = (
    re.compile(r"::|: :|=|\t|[,;|]? as\b,?|[,;|]", re.I),
    re.compile(rf"(?<=[?_]) | (?={_MARK})|  "),
    re.compile(" "),
)
"""From the surest sign to the weakest. The first that splits a line one way only is taken."""
_HINT = "Write three words and a question mark, as in bird:nest :: bee:?"


@dataclass(frozen=True)
class GapQuestion:
    terms: tuple[str, ...]
    """A, B, C and D. The gap is empty."""
    answers: tuple[str, ...] = ()
    """The words that count as right, where they are known."""
    group: str | None = None
    cased: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """The terms with their capitals, if those are known."""

    @staticmethod
    def of(
        cased: Sequence[str], answers: tuple[str, ...] = (), group: str | None = None
    ) -> "GapQuestion":
        return GapQuestion(tuple(map(str.lower, cased)), answers, group, tuple(cased))

    @staticmethod
    def hiding(place: int, first: Pair, second: Pair) -> "GapQuestion":
        terms = [*first.cased, *second.cased]
        answer, terms[place] = terms[place], ""
        return GapQuestion.of(terms, (answer.lower(),))

    def __str__(self) -> str:
        return " :: ".join(self.halves())

    @property
    def place(self) -> int:
        return self.terms.index("")

    @property
    def kept(self) -> str:
        """The gap's partner."""
        return self.terms[self.place ^ 1]

    @property
    def whole_pair(self) -> Pair:
        return Pair(*(self.terms[2:] if self.place < 2 else self.terms[:2]))

    @property
    def example(self) -> Pair:
        """The whole pair, turned so that its first word plays the kept word's part."""
        return self.whole_pair if self.place % 2 else self.whole_pair.reversed()

    @property
    def given(self) -> tuple[str, str, str]:
        """The three words with their capitals, turned so that the question reads a:b :: c:?"""
        terms, place = self.cased or self.terms, self.place
        return terms[place ^ 3], terms[place ^ 2], terms[place ^ 1]

    def halves(self, gap: str = "?") -> tuple[str, str]:
        a, b, c, d = (term or gap for term in self.terms)
        return f"{a} : {b}", f"{c} : {d}"

    def corrected(self, wrong: str, word: str) -> "GapQuestion":
        terms = tuple(word if term == wrong else term for term in self.terms)
        return replace(self, terms=terms, cased=())


def has_gap(text: str) -> bool:
    """Whether a mark such as `?` or `___` stands in a word's place."""
    return bool(_MARKED.search(text.replace("？", "?")))


def parse_gap_question(text: str) -> GapQuestion:
    """Reads `a:b c:?`, `a:b :: c:___` and `a is to b as c is to ?`."""
    written = plain(text).strip()
    try:
        cells = [term for half in _halves(written) for term in SEPARATOR.split(half)]
        return from_cells(cells, in_sentence=":" not in written)
    except InputError as error:
        raise InputError(f"{quoted(written)} cannot be completed. {error} {_HINT}") from None


def from_cells(cells: Sequence[str], *, in_sentence: bool = False) -> GapQuestion:
    if mixed := next((c for c in cells if "__" in c and not _GAP.fullmatch(c)), None):
        raise InputError(f"{quoted(mixed)} is both a gap and a word.")
    terms = tuple(
        "" if _GAP.fullmatch(cell) else parse_cased(cell, in_sentence=in_sentence) for cell in cells
    )
    if (gaps := terms.count("")) != 1:
        raise InputError(f"It has {gaps} gaps." if gaps else "It has no gap.")
    return GapQuestion.of(terms)


def gap_in_fields(texts: Sequence[str]) -> GapQuestion | None:
    """The question in a form's fields, or None if none of them has a gap."""
    filled = [text for text in texts if text.strip()]
    if not any(map(has_gap, filled)):
        return None
    if len(filled) > 2:
        raise InputError("A question with a gap has two pairs. Empty the other choices.")
    return parse_gap_question(" :: ".join(filled))


def _halves(text: str) -> tuple[str, str]:
    for sign in _BETWEEN_PAIRS:
        splits = [
            halves
            for mark in sign.finditer(text)
            if all(map(_is_half, halves := (text[: mark.start()], text[mark.end() :])))
        ]
        # Around a space, an empty term is only a term that went to the other half.
        if sign is not _BETWEEN_PAIRS[0]:
            splits = [each for each in splits if _meet_in_terms(*each)]
        if len({tuple(half.strip(" \t,;|") for half in each) for each in splits}) == 1:
            return splits[0]
    if splits:
        raise InputError("It is unclear where the first pair ends: put :: there.")
    raise InputError("It is not two pairs.")


def _is_half(text: str) -> bool:
    return len(SEPARATOR.findall(text)) == 1


def _meet_in_terms(left: str, right: str) -> bool:
    return bool(SEPARATOR.split(left)[1].strip() and SEPARATOR.split(right)[0].strip())
