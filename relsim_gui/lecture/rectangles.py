"""Dividing a rectangle of a slide."""

from PySide6.QtCore import QRectF


def rows(rect: QRectF, count: int, tallest: float, gap: float = 0) -> list[QRectF]:
    height = min(tallest, (rect.height() + gap) / count - gap)
    return [
        QRectF(rect.left(), rect.top() + n * (height + gap), rect.width(), height)
        for n in range(count)
    ]


def columns(rect: QRectF, *shares: float, gap: float = 0) -> list[QRectF]:
    unit, left, made = (rect.width() - gap * (len(shares) - 1)) / sum(shares), rect.left(), []
    for share in shares:
        made.append(QRectF(left, rect.top(), share * unit, rect.height()))
        left += share * unit + gap
    return made


def cut_top(rect: QRectF, height: float, gap: float = 0) -> tuple[QRectF, QRectF]:
    top = QRectF(rect.left(), rect.top(), rect.width(), height)
    return top, rect.adjusted(0, height + gap, 0, 0)


def inset(rect: QRectF, across: float, down: float = 0) -> QRectF:
    return rect.adjusted(across, down, -across, -down)
