"""How the page writes and colours labels and scores."""

from relsim_gui import theme

SIGN = {True: "✓", False: "×", None: "?"}
LABEL = {True: "belongs", False: "doesn’t", None: "unlabelled"}


def ink(member: bool | None) -> str:
    return {True: theme.ACCENT_DARK, False: theme.ERROR, None: theme.MUTED}[member]


def strong(member: bool | None) -> str:
    return {True: theme.ACCENT, False: theme.AGAINST, None: theme.EDGE}[member]


def tint(member: bool | None) -> str:
    return {True: theme.ACCENT_TINT, False: theme.ERROR_TINT, None: theme.SURFACE}[member]


def number(value: float | None, sign: str = "", digits: int = 3) -> str:
    """Far from the seeds a score is tiny, and its sign still decides."""
    if value is None:
        return ""
    form = ".0e" if 0 < abs(value) < 10**-digits else f".{digits}f"
    return format(value or 0.0, sign + form).replace("e-0", "e-").replace("-", "−")
