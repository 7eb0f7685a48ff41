"""The slides that show a picture: the lecturer's own, or a saved view's."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage

from relsim_gui import theme
from relsim_gui.lecture.canvas import CENTRE, LARGE, Canvas


@lru_cache(4)
def decoded(picture: bytes) -> QImage:
    """Null when there is none, or it is damaged."""
    return QImage.fromData(picture)


def draw_picture(canvas: Canvas, rect: QRectF, picture: bytes, if_missing: str) -> None:
    image = decoded(picture)
    if image.isNull():
        canvas.paragraph(rect, if_missing, LARGE, theme.MUTED, CENTRE)
        return
    size = image.size().toSizeF().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio)
    target = QRectF(rect.topLeft(), size)
    target.moveCenter(rect.center())
    canvas.painter.drawImage(target, image)
