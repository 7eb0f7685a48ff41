"""Putting tokens together again, as people write them."""

import re
from collections.abc import Iterable

_TREEBANK_MARKS = {
    **{"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"},
    **{"``": "“", "''": "”"},
}
_IDLE_SPACE = re.compile(
    r" (?=[,.;:!?%)\]}”](?!\w)|['’](?:s|re|ve|ll|d|m)\b|n['’]t\b)|(?<=[(\[{“]) |(?<=[$£€]) (?=\d)",
    re.I,
)


def as_written(tokens: Iterable[str]) -> str:
    """`bird , such as` gives `bird, such as`, and `do n't` gives `don't`."""
    return _IDLE_SPACE.sub("", " ".join(_TREEBANK_MARKS.get(token, token) for token in tokens))
