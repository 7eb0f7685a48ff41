"""The symmetric patterns that Schwartz, Reichart and Rappoport (2015) found in 8 billion words."""

PUBLISHED_PATTERNS = (
    "X and Y",
    "X or Y",
    "X and the Y",
    "from X to Y",
    "X or the Y",
    "X as well as Y",
    "X or a Y",
    "X rather than Y",
    "X nor Y",
    "X and one Y",
    "either X or Y",
)
ANTONYM_PATTERNS = ("from X to Y", "either X or Y")
