"""A widget as a picture, just as it is shown."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QPoint, QRect
from PySide6.QtGui import QColor, QImage, QPaintDevice, QPainter, QRegion
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QGraphicsView, QWidget

from relsim_gui import theme
from relsim_gui.widgets.figure_caption import FigureCaption

PNG_SCALE = 3
"""About 300 dots an inch, when printed at the size it has on screen."""


def mark_as_picture(widget: QWidget, name: str) -> None:
    """Gives a hand-painted widget the export menu that plots and tables have by themselves."""
    widget.setAccessibleName(name)
    widget.setProperty("picture", True)


def as_image(widget: QWidget, caption: FigureCaption | None = None) -> QImage:
    image = QImage(
        (caption.size if caption else widget.size()) * PNG_SCALE, QImage.Format.Format_RGB32
    )
    image.setDevicePixelRatio(PNG_SCALE)
    image.fill(QColor(theme.SURFACE))
    _paint(widget, image, caption)
    return image


def png_of(image: QImage) -> bytes:
    """Slow, and safe on a worker."""
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def as_svg(widget: QWidget, caption: FigureCaption | None = None) -> bytes:
    whole = QRect(QPoint(), caption.size if caption else widget.size())
    buffer, drawing = QBuffer(), QSvgGenerator()
    drawing.setOutputDevice(buffer)
    drawing.setSize(whole.size())
    drawing.setViewBox(whole)
    drawing.setResolution(widget.logicalDpiX())
    drawing.setTitle(widget.accessibleName())
    drawing.setDescription("Made with RelSim Explorer")
    _paint(widget, drawing, caption)
    return bytes(buffer.data().data())


def _paint(widget: QWidget, device: QPaintDevice, caption: FigureCaption | None) -> None:
    with QPainter(device) as painter:
        painter.fillRect(0, 0, device.width(), device.height(), QColor(theme.SURFACE))
        if caption:
            caption.paint(painter)
            painter.translate(caption.corner)
        with _without_cached_bitmaps(widget):
            QWidget.render(widget, painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)


@contextmanager
def _without_cached_bitmaps(widget: QWidget) -> Iterator[None]:
    """pyqtgraph draws its background and its points from bitmaps, unless told not to."""
    views = [widget] if isinstance(widget, QGraphicsView) else widget.findChildren(QGraphicsView)
    for view in views:
        view.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
    modes = [
        item.setExportMode
        for view in views
        for item in view.items()
        if hasattr(item, "setExportMode")
    ]
    for set_mode in modes:
        set_mode(True, {"antialias": True})
    yield
    for set_mode in modes:
        set_mode(False)
