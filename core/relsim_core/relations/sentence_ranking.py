"""How well a sentence shows what relates two of its words.

The same scores choose the sentences to bundle, and order those that are shown: `readability` looks
at the sentence alone, and `statement` at the two words in it.
The weights were set by reading sentences, and are in points: a plain “X is a Y” earns about 7.
"""

import re
from functools import lru_cache

Span = tuple[int, int]

MOST_WORDS_BETWEEN = 12

DICTIONARY_HEAD = re.compile(r"[\w' -]+(, [\w' -]+)*: ")
NEEDS_CONTEXT = re.compile(
    r"(He|She|It|They|We|I|You|His|Her|Its|Their|Our|My|Your|This|That|These|Those|Such|Both|"
    r"However|But|And|Or|So|Also|Then|Thus|Therefore|Hence|Instead|Yet|Here|Another|Others?|Later|"
    r"Finally|Furthermore|Moreover|Additionally|Similarly|Likewise|Nevertheless|Nonetheless|Next|"
    r"Consequently|Conversely|Meanwhile|Otherwise|Alternatively|Again|Still|Indeed|Second(ly)?|"
    r"Third|Examples?|Figure|See|Note|Notice|Recall|Consider|Suppose|Let|As a result|As such|"
    r"In (addition|contrast|other words|particular|fact|turn)|By contrast|On the other hand|"
    r"For (example|instance)|An example|One example|The (latter|former|following|other|rest|same)|"
    r"(When|If|Once|Because|Although|While|As|Since|After|Before) (it|they|he|she|this|these)|"
    r"(Some|Most|Many|All|Each|One|Several) (is|are|has|have|can|may|of (them|these)))\b"
)
_POINTS_ELSEWHERE = re.compile(r" (?:this|these|those|also|however|he|she|his|her|him|latter)\b")
_ABOUT_A_KIND = re.compile(r"The [^,]{1,60} (?:is|are) (?:an?|the|one|any|made|used|called) ")
_PAST = re.compile(r" (?:was|were|had|became|began|would|did|said|took|came|went)\b")
_NAME = re.compile(r"[ (\"][A-Z]")
_NUMBER = re.compile(r"\d[\d,.]*")

_LINKING_WORDS = (
    "of|in|on|at|to|for|from|by|with|as|that|which|who|where|when|while|if|because|than|"
    "is|are|was|were|has|have|can|may|and|or|but"
)
_MODIFIERS = rf"(?:(?!(?:{_LINKING_WORDS}|not|no) )[\w'-]+(?:,| and| or| to)? ){{0,4}}"
_EARLIER_ITEMS = r"(?:(?:[\w-]+ )?[\w-]+(?:,|, and|, or| and| or) ){0,3}"
_ASIDE = r"(?: \([^)]*\))?(?:,? (?:or|also called|also known as) [\w -]+?,?)?"
_OFTEN = r"(?:(?:\w+ly|often|also|all|always|sometimes) )?"
_BE = rf"(?:,? (?:that|which|who))? (?:is|are|can be|may be) {_OFTEN}"
_KIND = r"(?:kind|type|form|sort|species|breed|variety|genus|family|group|piece|unit|member)s?"
_ROLE = (
    r"(?:parts?|opposite|made(?: up| out)?|composed|used|caused|covered|found|produced|filled|"
    r"worn|known|called|measured|kept|stored|young|study|lack|source|symbol|capital)"
)
_VERB = (
    r"(?:has|have|contains?|consists? of|includes?|uses?|causes?|leads? to|results? (?:in|from)|"
    r"produces?|makes?|means?|lives? (?:in|on)|eats?|works? (?:in|with|on)|measures?|prevents?|"
    r"protects?|becomes?|comes? from|grows? (?:on|in|into)|stud(?:y|ies)|holds?|needs?)"
)
# What may stand between the two words, from the plainest statement down.
_WORDINGS = [
    (points, re.compile(wording))
    for points, wording in [
        (4.5, rf"{_ASIDE} (?:is|are) (?:one of )?{_MODIFIERS}(?:{_KIND} of {_MODIFIERS})?"),
        (4.0, rf"{_ASIDE}{_BE}{_MODIFIERS}{_ROLE}(?: \w+)? {_EARLIER_ITEMS}{_MODIFIERS}"),
        (3.5, rf"{_ASIDE}(?:,? (?:that|which|who))? {_OFTEN}{_VERB} {_EARLIER_ITEMS}{_MODIFIERS}"),
        (3.5, rf"(?:, [\w' -]+)*: {_MODIFIERS}"),
        (3.0, rf",? (?:such as|like|including|called|known as) {_EARLIER_ITEMS}(?:an? |the )?"),
        (3.0, r"(?:, [\w-]+)*,? (?:and|or) (?:\w+ )?other (?:[\w-]+ )?"),
        (2.5, rf"{_ASIDE}(?: (?:is|are)|:) .*"),
        (2.0, rf" (?:of|on) (?:an?|the|most|many|some) {_MODIFIERS}|(?:'s|') (?:[\w-]+ )?"),
        (2.0, rf".* (?:{_ROLE} (?:of|to|for|by|in|from|with)|{_VERB}) {_MODIFIERS}"),
        (1.5, r",? (?:rather than|instead of|but not|as opposed to|nor|or|to) (?:an? |the )?"),
        (1.0, r" (?:[\w-]+ ){1,3}"),
    ]
]
_BEFORE_A_SUBJECT = re.compile(
    r"(?:In [\w ]+, )?(?:(?:an?|the|most|all|many|some|every|each) )?", re.IGNORECASE
)
_BEFORE_A_HEADWORD = re.compile(r"(?:[\w' -]+, )+")
_AFTER_A_PHRASE = re.compile(rf"[^ ]| \(|$| (?:{_LINKING_WORDS}|an?|the|\w+ed|\w+ing|made|found)\b")
_BREAK = re.compile(r";| (?:not|but|while|whereas|although|because)\b")


def readability(text: str) -> float:
    """0 for a short sentence that stands alone and speaks of things in general, else less."""
    is_entry = text[:1].islower() and DICTIONARY_HEAD.match(text) is not None
    return -(
        0.015 * max(len(text) - 70, 0)
        + 0.5 * len(_NAME.findall(text))
        + 0.7 * len(_NUMBER.findall(text))
        + 0.4 * max(text.count(",") - 1, 0)
        + 0.3 * (text.count("(") + text.count('"') + text.count(";"))
        + 0.8 * len(_POINTS_ELSEWHERE.findall(text))
        + (1.0 if _PAST.search(text) else 0)
        + (2.5 if NEEDS_CONTEXT.match(text) else 0)
        + (1.5 if is_entry else 0)
        + (0 if text.endswith(".") else 1.5)
    )


def is_particular(text: str) -> bool:
    """“The book has 624 pages” is about some one book, and “The oak is a tree” about them all."""
    return text.startswith("The ") and not _ABOUT_A_KIND.match(text)


def statement(text: str, left: Span, right: Span) -> float:
    """More for a wording that states a relation, in a sentence that is about the left word."""
    before, between = text[: left[0]], text[left[1] : right[0]]
    is_headword = ":" in between and _BEFORE_A_HEADWORD.fullmatch(before)
    is_subject = is_headword or _BEFORE_A_SUBJECT.fullmatch(before)
    # “Bird” is not the subject of “bird cages”, nor “Dog” a dog in “the Dog Star”.
    ends_phrases = sum(bool(_AFTER_A_PHRASE.match(text, end)) for _, end in (left, right))
    names = sum(start > 0 and text[start].isupper() for start, _ in (left, right))
    return _wording(between) + (1.5 if is_subject else 0) + 0.75 * ends_phrases - 0.75 * names


@lru_cache(1 << 12)
def _wording(between: str) -> float:
    points = next((points for points, wording in _WORDINGS if wording.fullmatch(between)), 0)
    return points - 0.15 * between.count(" ") - (1.5 if _BREAK.search(between) else 0)
