"""The lecturer's own pictures, made small enough to keep in a deck. Safe on a worker."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from relsim_core import InputError

SUFFIXES = ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg"
PICTURES = f"Pictures ({' '.join(f'*{suffix}' for suffix in SUFFIXES)})"
_LARGEST = QSize(1920, 1200)
_JPEG_QUALITY = 90
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio


def read_picture(path: Path) -> bytes:
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)  # A phone stores its photographs on their side.
    kind = bytes(reader.format().data())
    if kind == b"svg":
        reader.setScaledSize(reader.size().scaled(_LARGEST, _KEEP_SHAPE))
    if (image := reader.read()).isNull():
        raise InputError(
            f"{path.name} cannot be read as a picture ({reader.errorString().lower()}). "
            "Save it as PNG or JPEG, with at most 64 million pixels."
        )
    return stored_picture(image, is_photograph=kind == b"jpeg")


def stored_picture(image: QImage, is_photograph: bool = False) -> bytes:
    """On white, since a drawing with no background would vanish on a dark slide."""
    if image.size().boundedTo(_LARGEST) != image.size():
        image = image.scaled(_LARGEST, _KEEP_SHAPE, Qt.TransformationMode.SmoothTransformation)
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(Qt.GlobalColor.white)
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), image)
    buffer, form = QBuffer(), ("JPEG", _JPEG_QUALITY) if is_photograph else ("PNG", -1)
    flat.save(buffer, *form)  # type: ignore[call-overload]
    return bytes(buffer.data().data())
