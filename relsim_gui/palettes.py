"""Each colour in the light theme and in the dark one. Blue and orange stay apart for colour-blind
viewers. No value is used twice within a theme, so a colour can be traced back to its name."""

COLOURS = {
    "CANVAS": ("#eef1f5", "#10151d"),
    "SURFACE": ("#ffffff", "#1a212c"),
    "LINE": ("#dde2ea", "#2c3645"),
    "FAINT": ("#f5f7fa", "#202835"),
    "EDGE": ("#b7c0cd", "#4d5a6e"),
    "INK": ("#1a2333", "#e6ebf2"),
    "MUTED": ("#5a6576", "#9facbe"),
    "ACCENT": ("#1763b8", "#64abf5"),
    "ACCENT_DARK": ("#0f4a8e", "#a3cdfb"),
    "ACCENT_SOFT": ("#8fb6e3", "#3c6ca3"),
    "ACCENT_TINT": ("#e6effb", "#1e3350"),
    "AGAINST": ("#dd7a2b", "#f09a4e"),
    "ERROR": ("#a83a08", "#ffab80"),
    "ERROR_TINT": ("#fdeee4", "#40281d"),
    "BORROWED": ("#8a5a00", "#e2b95e"),
    "MATCH": ("#ffeeb0", "#54461a"),
    "RING": ("#f5a300", "#ffc23d"),
    "NIGHT": ("#16233a", "#090d13"),
    "NIGHT_RAISED": ("#2a3b59", "#242e3e"),
    "NIGHT_TEXT": ("#c3cee0", "#b9c5d7"),
    "NIGHT_BRIGHT": ("#fdfeff", "#f4f7fb"),
    "SIMILAR_BAR": ("#cfe2f8", "#27476f"),
    "RELATED_BAR": ("#fbdfc2", "#5c3c1f"),
    "MIXED_BAR": ("#dce1e8", "#353f4f"),
}
HEAT = (
    ("#eaf3fb", "#bcd9f0", "#7db4e0", "#2a6fba", "#0d3a78"),
    ("#1f2c3e", "#24446b", "#2f66a3", "#6cabec", "#c4e0fd"),
)
# After Okabe and Ito.
SERIES = (
    ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#6b7280"),
    ("#4aa3e0", "#f0b232", "#2fc49a", "#e095c0", "#a5dcf7", "#f07f35", "#7a828f"),
)
