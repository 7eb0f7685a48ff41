"""Cutting text into tokens, the same way for corpora, queries and typed terms.

No token spans white space, so text is first split into chunks and each chunk is cut alone. That
lets the indexer cut every distinct chunk once.
"""

import re
import unicodedata
from functools import lru_cache

NUMBER = "num"
NEGATION = "not"
TITLES = frozenset({"mr", "mrs", "ms", "prof", "dr", "rev"})
LEGAL_ABBREVIATIONS = frozenset({"inc", "ltd", "corp", "co", "llc", "plc"})
OTHER_ABBREVIATIONS = frozenset(
    "etc vs cf jr sr st mt approx esp al ca gen lt col capt sgt dept vol pp".split()  # noqa: SIM905
)
ABBREVIATIONS = TITLES | LEGAL_ABBREVIATIONS | OTHER_ABBREVIATIONS

_CURRENCY = "$£€¥₹"
_LETTERS = r"(?:[^\W_]++|[\u0300-\u036f\u0900-\u0963\u0966-\u0dff])++"
_TOKEN = re.compile(
    rf"""
      (?P<number> [{_CURRENCY}]? (?: \d+ (?:[.,]\d+)* | {NUMBER} ) (?![^\W_]) )
    | (?P<abbreviation> (?=[a-z]++\.) (?:{"|".join(sorted(ABBREVIATIONS))}) ) \.
    | (?P<other>
          (?:[^\W\d_]\.){{2,}}  # Initials, as in U.S.
        | {_LETTERS} (?: (?: - | '(?!s\b) ) {_LETTERS} )*
        | 's\b
        | \S
      )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SIMPLE_CHUNK = re.compile(r"""([("\[]*)([A-Za-z]+(?:-[A-Za-z]+)*)('s)?([,;:.)"\]]*)""")
_NEVER_SIMPLE = ABBREVIATIONS | {NUMBER, "cannot"}
_PLAIN_MARKS = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "‐": "-", "\xad": "", "\u200b": "", "\ufeff": ""}
)
_IRREGULAR_NEGATIONS = {
    "can't": "can",
    "cannot": "can",
    "won't": "will",
    "shan't": "shall",
    "ain't": "is",
}


def cut_chunk(chunk: str) -> list[str]:
    """The tokens of a run of text without white space, in their own letter case."""
    if simple := _SIMPLE_CHUNK.fullmatch(chunk):
        before, word, possessive, after = simple.groups()
        if word.partition("-")[0].lower() not in _NEVER_SIMPLE:
            return [*before, word, possessive, *after] if possessive else [*before, word, *after]
    return cut_any_chunk(chunk)


def cut_any_chunk(chunk: str) -> list[str]:
    """The full rules, which are slower."""
    tokens: list[str] = []
    if not chunk.isascii():
        chunk = unicodedata.normalize("NFKC", chunk).translate(_PLAIN_MARKS)
    for number, abbreviation, text in _TOKEN.findall(chunk):
        if number:
            tokens.append(number[0] + NUMBER if number[0] in _CURRENCY else NUMBER)
        elif not text.endswith(("t", "T")):  # Every negation does.
            tokens.append(text or abbreviation)
        elif (lower := text.lower()) in _IRREGULAR_NEGATIONS:
            tokens += [_IRREGULAR_NEGATIONS[lower], NEGATION]
        elif lower.endswith("n't") and len(lower) > len("n't"):
            tokens += [text[: -len("n't")], NEGATION]
        else:
            tokens.append(text)
    return tokens


@lru_cache(2**14)
def tokenize(text: str) -> tuple[str, ...]:
    """Lower-case tokens, with numbers as `num` and negations spelt out."""
    return tuple(token.lower() for chunk in text.split() for token in cut_chunk(chunk))


def is_word(token: str) -> bool:
    """False for punctuation, numbers and the possessive ending."""
    return token[:1].isalnum() and token != NUMBER
