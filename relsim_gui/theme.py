"""Every colour, spacing and font. No colour carries a meaning that the text does not also give.

The colours change with the theme, so read `theme.INK` when it is used, and never keep it in a
constant or a default argument."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from string import ascii_lowercase, digits

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QImage, QPainter, QPalette
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from relsim_gui import palettes, preferences, style_sheet

# `_load_colours` fills these in from the palettes.
CANVAS = SURFACE = FAINT = LINE = EDGE = INK = MUTED = ""
ACCENT = ACCENT_DARK = ACCENT_SOFT = ACCENT_TINT = AGAINST = ERROR = ERROR_TINT = ""
BORROWED = MATCH = RING = SIMILAR_BAR = RELATED_BAR = MIXED_BAR = ""
NIGHT = NIGHT_RAISED = NIGHT_TEXT = NIGHT_BRIGHT = ""
HEAT: tuple[str, ...] = ()
SERIES: tuple[str, ...] = ()
IS_DARK = False

CHOICES = {
    "system": Qt.ColorScheme.Unknown,
    "light": Qt.ColorScheme.Light,
    "dark": Qt.ColorScheme.Dark,
}

GAP = 8
PADDING = 10
RADIUS = 4
SCROLL_BAR = 9
LINE_HEIGHT = 15
ROW_HEIGHT = 26
TALL_ROW_HEIGHT = 38
WINDOW_SIZE = 1480, 900
LEAST_WINDOW_SIZE = 1000, 620

SMALL, NOTE, BODY, TITLE, HEADLINE = 11, 12, 13, 15, 20
_ICONS = Path(__file__).with_name("icons")
_SIGNS = "≈≥✓×÷−…·"


@cache
def font(size: int = BODY, bold: bool = False) -> QFont:
    chosen = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    # DejaVu, the fallback of a bare Linux desktop, is too wide for the tables.
    if chosen.family() in ("Sans Serif", "DejaVu Sans") and QFontDatabase.hasFamily("Noto Sans"):
        chosen.setFamily("Noto Sans")
    chosen.setPixelSize(size)
    chosen.setBold(bold)
    return chosen


@cache
def icon() -> QIcon:
    return QIcon(str(_ICONS / "icon.svg"))


def heat(level: float) -> tuple[str, str]:
    """The fill for a level from 0 to 1, and an ink that can be read on it."""
    place = min(max(level, 0.0), 1.0) * (len(HEAT) - 1)
    step = min(int(place), len(HEAT) - 2)
    low, high = (bytes.fromhex(colour[1:]) for colour in HEAT[step : step + 2])
    mixed = bytes(round(a + (b - a) * (place - step)) for a, b in zip(low, high, strict=True))
    fill = f"#{mixed.hex()}"
    return fill, max((INK, SURFACE), key=lambda ink: contrast(ink, fill))


@lru_cache(1024)
def contrast(one: str, other: str) -> float:
    """From 1 to 21, as the Web Content Accessibility Guidelines measure it."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def on_change(owner: QObject, redraw: Callable[[], object]) -> None:
    """Calls `redraw` after each change of theme, for as long as its owner lives."""
    _state.changed.connect(_ThemeListener(owner, redraw).redraw)


@contextmanager
def on_paper() -> Iterator[None]:
    """The light colours, for drawing a page to print. No event may be handled meanwhile."""
    was_dark = IS_DARK
    _load_colours(dark=False)
    try:
        yield
    finally:
        _load_colours(was_dark)


def apply_style_sheet(root: QWidget) -> None:
    """Styles a widget that has no parent, and all within it. With the sheet on the application,
    Qt would restyle each part of a new page for each layout that it is put in."""
    root.setStyleSheet(_state.sheet)
    on_change(root, lambda: root.setStyleSheet(_state.sheet))


def chosen() -> str:
    choice = preferences.recall("theme", "system")
    return choice if choice in CHOICES else "system"


def choose(choice: str) -> None:
    preferences.remember("theme", choice)
    apply(choice)


def apply(choice: str = "system") -> None:
    """Sets the application's colours and font, and updates every style sheet."""
    application = _application()
    if not _state.sheet:
        application.setStyle("Fusion")
        application.setFont(font())
        application.styleHints().colorSchemeChanged.connect(lambda: _update())
        _preload_fonts()
    _state.choice = choice
    application.styleHints().setColorScheme(CHOICES[choice])
    _update()


class _ThemeState(QObject):
    changed = Signal()
    choice = "system"
    sheet = ""


class _ThemeListener(QObject):
    def __init__(self, owner: QObject, redraw: Callable[[], object]) -> None:
        super().__init__(owner)
        self._redraw = redraw

    @Slot()
    def redraw(self) -> None:
        self._redraw()


def _luminance(colour: str) -> float:
    red, green, blue = (
        ((level / 255 + 0.055) / 1.055) ** 2.4 for level in bytes.fromhex(colour[1:])
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application


def _load_colours(dark: bool) -> dict[str, str]:
    colours = {name: both[dark] for name, both in palettes.COLOURS.items()}
    globals().update(colours, HEAT=palettes.HEAT[dark], SERIES=palettes.SERIES[dark], IS_DARK=dark)
    return colours


def _update() -> None:
    application = _application()
    dark = _state.choice == "dark" or (
        _state.choice == "system" and application.styleHints().colorScheme() == CHOICES["dark"]
    )
    if dark == IS_DARK and _state.sheet:
        return
    colours = _load_colours(dark)
    application.setPalette(_palette())
    _state.sheet = style_sheet.TEMPLATE.format(
        **colours, ICONS=_ICONS.as_posix(), SCROLL_BAR=SCROLL_BAR
    )
    for widget in application.allWidgets():
        if isinstance(widget, QLabel) and widget.textFormat() == Qt.TextFormat.RichText:
            widget.setText(_recoloured(widget.text()))
    _state.changed.emit()


def _recoloured(html: str) -> str:
    """Only within tags, since the text between them is the user's."""
    new = {both[not IS_DARK]: both[IS_DARK] for both in palettes.COLOURS.values()}
    return re.sub(r"#[0-9a-f]{6}\b(?=[^<>]*>)", lambda old: new.get(old[0], old[0]), html)


def _palette() -> QPalette:
    palette, role = QPalette(QColor(SURFACE), QColor(CANVAS)), QPalette.ColorRole
    for colour, roles in {
        INK: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        SURFACE: (role.Base, role.HighlightedText, role.ToolTipBase),
        FAINT: (role.AlternateBase,),
        ACCENT: (role.Highlight, role.Link, role.Accent),
        MUTED: (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(EDGE))
    return palette


def _preload_fonts() -> None:
    """Loading fonts, and fallbacks for the signs, would otherwise stall the first verdict."""
    image = QImage(800, 40, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for size, bold in product((SMALL, NOTE, BODY), (False, True)):
            painter.setFont(font(size, bold))
            painter.drawText(0, 20, _SIGNS + digits + ascii_lowercase)


_state = _ThemeState()
_load_colours(dark=False)
