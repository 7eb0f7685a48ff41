"""Which column of a table holds which part of a question."""

import re
from dataclasses import dataclass

from relsim_core.errors import InputError
from relsim_core.text.labels import LABEL, position
from relsim_core.text.notation import is_pair, joins_words, parse_pair
from relsim_core.text.pairs import MAX_CHOICES, choice_letter
from relsim_core.text.questions.numerals import NUMERALS, as_letter

_STEM_NAMES = ("stem", "stem pair", "question", "question text", "analogy", "prompt", "pair")
_ANSWER = re.compile(
    r"(correct|right)( ?(answer|choice|option|word|pair))?|answers?( key)?|ans|key|solution"
    r"|d (true|correct|key)"
)
_WEAK_ANSWER = re.compile(r"(target|gold|expected)( (answer|word|pair))?")
"""A stem may be called a target too."""
_GROUP = re.compile(r"group|prefix|level|category")
_CHOICE = re.compile(rf"(?:(?:choice|option|answer|pair) ?)?({LABEL})|choice|option")
_CHOICE_LIST = re.compile(r"choices|options|alternatives|candidates")
_FOIL = re.compile(
    r"(foil|distract[oe]r|decoy|lure|wrong|incorrect)s?"
    r"( (answer|choice|option|word|pair)s?)?( ?\w)?"
    r"|d ?(prime|false|foil|wrong|[1-9]|')( ?')*"
)
_TERMS = [
    re.compile(rf"(?:(?:word|term|stem|w) ?)?{letter}|(?:word|term|stem|w) ?{number}")
    for number, letter in enumerate("abcd", 1)
]
_REMARK = re.compile(r"notes?|comments?|explanation|source|relation(ship)?|date|time")


@dataclass(frozen=True)
class Columns:
    stem: tuple[int, ...]
    """One column for the whole stem, or one for each of its words."""
    choices: dict[int, str]
    """The label of each column of choices. A column that lists several has none."""
    answer: int | None = None
    third: int | None = None
    """The C of A : B :: C : ?, where it has a column of its own."""
    key: int | None = None
    """The column of choices that always holds the right one."""
    group: int | None = None
    remarks: frozenset[int] = frozenset()
    header: tuple[str, ...] = ()
    has_numerals: bool = False

    def described(self) -> dict[str, str]:
        parts = {
            "the stem": self.stem,
            "the third word": [self.third],
            "the right choice": [self.key],
            "the choices" if self.key is None else "the wrong ones": [
                index for index in self.choices if index != self.key
            ],
            "the answer": [self.answer],
            "the group": [self.group],
        }
        names = {part: [self._name(i) for i in at if i is not None] for part, at in parts.items()}
        return {part: ", ".join(each) for part, each in names.items() if each}

    def unused(self) -> list[str]:
        used = {*self.stem, *self.choices, self.answer, self.third, self.key, self.group}
        places = (index for index, name in enumerate(self.header) if name and index not in used)
        return [f"the column {self._name(index)}" for index in places]

    def is_named(self, index: int) -> bool:
        return 0 <= index < len(self.header) and bool(self.header[index])

    def _name(self, index: int) -> str:
        return f"“{self.header[index]}”" if self.is_named(index) else f"column {index + 1}"


def columns_by_header(cells: list[str]) -> Columns | None:
    if any(map(joins_words, cells)):
        return None
    names = [" ".join(re.findall(r"[^\W_]+|'", re.sub("[’′]", "'", c.lower()))) for c in cells]
    if has_numerals := any(re.fullmatch(r"(\w+ )?ii", name) for name in names):
        numeral = re.compile(rf"\b(?:{'|'.join(NUMERALS)})$")
        names = [numeral.sub(lambda found: as_letter(found[0]).lower(), name) for name in names]
    if "d" not in names:  # Then D1 and D2 are choices, of which either may be right.
        names = [re.sub(r"^d ?(?=[1-9]$)", "option ", name) for name in names]

    def called(name: re.Pattern[str]) -> list[int]:
        return [index for index, written in enumerate(names) if name.fullmatch(written)]

    stem = tuple(names.index(name) for name in _STEM_NAMES if name in names)[:1]
    a, b, c, d = (next(iter(called(term)), None) for term in _TERMS)
    foils, lists, choices = called(_FOIL), called(_CHOICE_LIST), called(_CHOICE)
    third = key = None
    # Beside foils or “option 1”, columns called A, B and C hold words and not choices.
    if spelled_out := foils + lists + [index for index in choices if len(names[index]) > 2]:
        if not stem and a is not None and b is not None:
            stem = (a, b)
        if len(stem) == 2 or (stem and foils and (a not in choices or b not in choices)):
            choices, third = sorted(spelled_out), c
    elif not stem and a is not None and b is not None and a not in choices:
        stem, third = (a, b), c
    weak = [index for index in called(_WEAK_ANSWER) if stem or choices[:1] < [index]]
    answer = next(iter(called(_ANSWER) + weak), None)
    if foils and stem and set(choices) <= set(spelled_out):
        key, answer = (answer, None) if d is None else (d, answer)
        if key is None:
            return None
        choices = sorted({key, *spelled_out})
    choices = (choices or lists)[:MAX_CHOICES]
    if not (choices and (stem or (answer is not None and choices[1:]))):
        return None
    return Columns(
        stem=stem or (choices[0] - 1,),
        choices=_labelled(choices, names),
        answer=answer,
        third=third,
        key=key,
        group=next(iter(called(_GROUP)), None),
        remarks=frozenset(called(_REMARK)),
        header=tuple(cells),
        has_numerals=has_numerals,
    )


def columns_by_content(cells: list[str]) -> Columns:
    """Without a header: perhaps a number, the stem, the choices, and perhaps the answer."""
    filled = [index for index, cell in enumerate(cells) if cell]
    if len(filled) > 1 and re.fullmatch(r"[qQ]?[0-9]+[.)]?", cells[filled[0]]):
        filled.pop(0)
    last, answer = cells[filled[-1]], None
    repeats = is_pair(last) and parse_pair(last) in [
        parse_pair(cells[index]) for index in filled[1:-1] if is_pair(cells[index])
    ]
    if len(filled) > 2 and (repeats or not joins_words(last)):
        answer = filled.pop()
    choices = range(filled[0] + 1, filled[-1] + 1)
    if len(choices) > MAX_CHOICES:
        raise InputError(f"The row has more than {MAX_CHOICES} choices.")
    return Columns((filled[0],), {i: choice_letter(n) for n, i in enumerate(choices)}, answer)


def _labelled(choices: list[int], names: list[str]) -> dict[int, str]:
    if any(_CHOICE_LIST.fullmatch(names[i]) or _FOIL.fullmatch(names[i]) for i in choices):
        return dict.fromkeys(choices, "")
    labels = [found[1] for index in choices if (found := _CHOICE.fullmatch(names[index]))]
    # Unless they count from A or from 1, the names say nothing about what an answer means.
    if not all(labels) or sorted(map(position, labels)) != list(range(len(labels))):
        labels = [choice_letter(index) for index in range(len(labels))]
    return dict(zip(choices, labels, strict=True))
