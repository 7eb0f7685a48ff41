"""What makes a generated question easy or hard."""

from dataclasses import dataclass
from enum import Enum, auto
from math import inf


class Distractor(Enum):
    """The kinds of wrong choice."""

    REVERSED = auto()
    """A pair of the stem's own bridge, in the wrong order."""
    SAME_TOPIC = auto()
    NEAR_BRIDGE = auto()
    FAR_BRIDGE = auto()


@dataclass(frozen=True)
class Level:
    name: str
    bridge_kinds: tuple[str, ...]
    """The lists of `practice-bridges.toml` that its stems come from."""
    word_counts: tuple[float, float]
    """The least and the most times that the bundled corpus has a pair's rarer word."""
    distractors: tuple[Distractor, ...]
    most_wrong_fit: float
    """No wrong choice fits the stem's bridge better than this."""
    has_distant_key: bool = False
    """Whether the key is on another topic than the stem, so that only the bridge leads to it."""


_REVERSED, _TOPIC, _NEAR, _FAR = Distractor
LEVELS = {
    level.name: level
    for level in (
        Level("easy", ("concrete",), (300, inf), (_TOPIC, _FAR, _FAR, _FAR), 0.2),
        Level("medium", ("concrete", "abstract"), (80, 300), (_REVERSED, _TOPIC, _NEAR, _FAR), 0.4),
        Level("hard", ("abstract",), (0, 80), (_REVERSED, _TOPIC, _NEAR, _NEAR), 0.58, True),
    )
}
DEFAULT_LEVEL = "medium"
MAX_COUNT = 1000
