"""Numbers as the window and the reports write them. A missing one is "failed", never 0."""

FAILED = "failed"
_NEARLY_SURE = 0.99


def signed(value: float | None) -> str:
    if value is None:
        return FAILED
    return f"{value:+.2f}".replace("-", "−") if round(value, 2) else "0.00"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def fit_text(fit: float | None) -> str:
    """For a fit or a bridge score, which rounding never makes a certainty."""
    return "unknown" if fit is None else f"{min(fit, _NEARLY_SURE):.2f}"


def confidence_text(chance: float) -> str:
    """A deck of version 1 may hold one that would round to 100%."""
    return f"over {_NEARLY_SURE:.0%}" if chance > _NEARLY_SURE else f"{chance:.0%}"
