"""The letters and numbers in front of choices: `(a)`, `B.`, `3)`."""

import re
from dataclasses import dataclass
from string import ascii_lowercase

# Ignoring case would let in the Turkish “ı”.
LABEL = r"(?-i:[a-zA-Z]|[0-9]{1,2})"
# A stop needs a space or a word after it, so that “u.s.” and “1.5” stay whole.
_MARKED_LABEL = re.compile(rf"(?<![^\s,;|])[(\[]?({LABEL})(\.?[)\]]|\.(?=\s|$|[^\W\d]{{2}}))")

_BEFORE_ANSWER = re.compile(r"\b(?:answer|ans|correct|key|solution)(?: ?[:=]| is)\s*$", re.I)


@dataclass(frozen=True)
class Labelled:
    label: str | None
    text: str


def position(label: str) -> int:
    """Where a label stands in its series, from 0."""
    return int(label) - 1 if label.isdigit() else ascii_lowercase.index(label.lower())


def split_labelled(text: str) -> tuple[str, list[Labelled]]:
    """The text before the first label, and each labelled choice after it."""
    marks: list[re.Match[str]] = []
    for mark in _MARKED_LABEL.finditer(text):
        if _BEFORE_ANSWER.search(text, max(mark.start() - 12, 0), mark.start()):
            continue
        # A stop may end an initial, as in “John F. Kennedy”. Choices set in columns skip ahead.
        if mark[2] != "." or mark.start() == 0:
            marks.append(mark)
        elif not marks:
            marks += [mark] if position(mark[1]) == 0 else []
        elif mark[1].isdigit() == marks[-1][1].isdigit():
            marks += [mark] if 0 < position(mark[1]) - position(marks[-1][1]) <= 3 else []
    starts = [mark.start() for mark in marks] + [len(text)]
    return text[: starts[0]].strip(), [
        Labelled(mark[1].lower(), text[mark.end() : end].strip(" \t,;|"))
        for mark, end in zip(marks, starts[1:], strict=True)
    ]


def split_unlabelled(text: str, *, of_terms: bool) -> list[Labelled]:
    """The choices of a list such as `c:d, e:f or g:h`, or with `of_terms`, `damp or dry`."""
    pieces = [piece.strip() for piece in re.split(r"[,;|\t]", text)]
    if of_terms or text.count(":") > 1:
        pieces = [part for piece in pieces for part in _split_piece(piece)]
    return [Labelled(None, piece) for piece in pieces if piece]


def _split_piece(text: str) -> list[str]:
    if all(word.strip(":").count(":") == 1 for word in text.split()):
        return text.split()
    return re.split(r"(?i)(?:^| )or ", text)
