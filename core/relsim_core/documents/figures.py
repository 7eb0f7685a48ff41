"""Numbers as the window and the reports write them. A missing one is "failed", never 0."""

FAILED = "failed"


def signed(value: float | None) -> str:
    if value is None:
        return FAILED
    return f"{value:+.2f}".replace("-", "−") if round(value, 2) else "0.00"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")
