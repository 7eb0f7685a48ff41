"""The kinds of tie between two words that a corpus's dictionary lines state."""

from enum import IntEnum


class DictionaryLink(IntEnum):
    FELLOW = 0
    """Headwords of one definition."""
    GLOSS = 1
    """One is given as the meaning of the other."""
    DENIED = 2
    """One is defined as not being the other."""
