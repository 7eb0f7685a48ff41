"""Every colour, spacing and font. Blue and orange stay apart for colour-blind viewers, and no
colour carries a meaning that the text does not also give."""

from functools import cache
from itertools import product
from string import ascii_lowercase, digits

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QImage, QPainter, QPalette
from PySide6.QtWidgets import QApplication

CANVAS = "#eef1f5"
SURFACE = "#ffffff"
LINE = "#dde2ea"
FAINT = "#f5f7fa"
EDGE = "#c3cbd7"
INK = "#1a2333"
MUTED = "#5d6879"
ACCENT = "#1763b8"
ACCENT_DARK = "#0f4a8e"
ACCENT_SOFT = "#8fb6e3"
ACCENT_TINT = "#e6effb"
AGAINST = "#dd7a2b"
ERROR = "#a83a08"
ERROR_TINT = "#fdeee4"
BORROWED = "#8a5a00"
MATCH = "#ffeeb0"
RING = "#f5a300"
NIGHT = "#16233a"
NIGHT_RAISED = "#2a3b59"
NIGHT_TEXT = "#c3cee0"
SIMILAR_BAR, RELATED_BAR, MIXED_BAR = "#cfe2f8", "#fbdfc2", "#dde2ea"
HEAT = ("#eaf3fb", "#bcd9f0", "#7db4e0", "#2a6fba", "#0d3a78")

GAP = 8
PADDING = 10
RADIUS = 4
LINE_HEIGHT = 15
ROW_HEIGHT = 26
TALL_ROW_HEIGHT = 38
WINDOW_SIZE = 1480, 900
LEAST_WINDOW_SIZE = 1100, 620

SMALL, NOTE, BODY, TITLE, HEADLINE = 11, 12, 13, 15, 20
_SIGNS = "≈≥✓×÷−…·"

_STYLE = f"""
QToolTip {{ background: {SURFACE}; color: {INK}; border: 1px solid {EDGE}; padding: 4px; }}
#card {{ background: {SURFACE}; border: 1px solid {LINE}; border-radius: 8px; }}
#pagebar, QMenuBar {{ background: {NIGHT}; }}
#pagebar QLabel, QMenuBar {{ color: {NIGHT_TEXT}; }}
#pagebar #brand {{ color: {SURFACE}; }}
QMenuBar::item {{ background: transparent; padding: 5px 9px; border-radius: 4px; }}
QMenuBar::item:selected {{ background: {NIGHT_RAISED}; }}
QLabel[tone=muted] {{ color: {MUTED}; }}
QLabel[tone=good], QLabel[tone=bad], QLabel[tone=neutral] {{
    border-radius: 5px; padding: 4px 9px; }}
QLabel[tone=good] {{ background: {ACCENT_TINT}; color: {ACCENT_DARK}; }}
QLabel[tone=bad] {{ background: {ERROR_TINT}; color: {ERROR}; }}
QLabel[tone=neutral] {{ background: {CANVAS}; color: {MUTED}; }}
QLineEdit, QPlainTextEdit {{ background: {SURFACE}; border: 1px solid {EDGE};
    border-radius: 5px; padding: 3px 5px; }}
QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {ACCENT}; }}
QLineEdit[tone=bad] {{ border-color: {ERROR}; background: {ERROR_TINT}; }}
QPushButton {{ background: {SURFACE}; border: 1px solid {EDGE}; border-radius: 5px;
    padding: 5px 12px; outline: none; }}
QPushButton:hover, QPushButton:focus {{ border-color: {ACCENT}; }}
QPushButton:disabled {{ color: {EDGE}; border-color: {LINE}; }}
QPushButton[tone=primary] {{ background: {ACCENT}; border-color: {ACCENT}; color: {SURFACE};
    font-weight: bold; }}
QPushButton[tone=primary]:hover, QPushButton[tone=primary]:focus {{ background: {ACCENT_DARK}; }}
QPushButton[tone=quiet] {{ border: none; background: transparent; color: {ACCENT};
    padding: 3px 5px; }}
QPushButton[tone=quiet]:hover, QPushButton[tone=quiet]:focus {{ background: {ACCENT_TINT}; }}
QPushButton[tone=quiet]:disabled {{ color: {EDGE}; }}
#pagebar QPushButton {{ background: {NIGHT_RAISED}; color: {NIGHT_TEXT};
    border-color: {NIGHT_RAISED}; padding: 3px 12px; }}
#pagebar QPushButton:hover, #pagebar QPushButton:focus {{ border-color: {ACCENT_SOFT}; }}
#pagebar QPushButton:checked {{ background: {SURFACE}; color: {INK}; }}
QTabWidget::pane {{ border: none; margin-top: 4px; }}
QTabBar {{ font-weight: bold; qproperty-drawBase: 0; outline: none; }}
QTabBar::tab {{ color: {MUTED}; padding: 0 0 4px 0; margin-right: 12px; background: transparent;
    border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {INK}; border-color: {ACCENT}; }}
QTabBar::tab:hover, QTabBar::tab:selected:focus {{ color: {ACCENT}; }}
#pagebar QTabBar::tab {{ color: {NIGHT_TEXT}; padding: 9px 10px; }}
#pagebar QTabBar::tab:selected {{ color: {SURFACE}; border-color: {ACCENT_SOFT}; }}
QAbstractItemView, QTextBrowser, QScrollArea, QHeaderView, #sheet {{
    background: {SURFACE}; border: none; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 9px; }}
QScrollBar:horizontal {{ height: 9px; }}
QScrollBar::handle {{ background: {EDGE}; border-radius: 3px; margin: 1px; }}
QScrollBar::handle:vertical {{ min-height: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QSplitter::handle {{ background: transparent; image: none; }}
QStatusBar {{ background: {SURFACE}; border-top: 1px solid {LINE}; }}
QStatusBar::item {{ border: none; }}
QProgressBar {{ background: {LINE}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {ACCENT}; border-radius: 3px; }}
"""


@cache
def font(size: int = BODY, bold: bool = False) -> QFont:
    chosen = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    # DejaVu, the fallback of a bare Linux desktop, is too wide for the tables.
    if chosen.family() in ("Sans Serif", "DejaVu Sans") and QFontDatabase.hasFamily("Noto Sans"):
        chosen.setFamily("Noto Sans")
    chosen.setPixelSize(size)
    chosen.setBold(bold)
    return chosen


def heat(level: float) -> tuple[str, str]:
    """The fill for a level from 0 to 1, and an ink that can be read on it."""
    place = min(max(level, 0.0), 1.0) * (len(HEAT) - 1)
    step = min(int(place), len(HEAT) - 2)
    low, high = (bytes.fromhex(colour[1:]) for colour in HEAT[step : step + 2])
    mixed = bytes(round(a + (b - a) * (place - step)) for a, b in zip(low, high, strict=True))
    return f"#{mixed.hex()}", SURFACE if level > 0.62 else INK


def apply() -> None:
    """Gives the running application our look, whatever the desktop's is."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setStyle("Fusion")
    application.styleHints().setColorScheme(Qt.ColorScheme.Light)
    palette, role = QPalette(QColor(SURFACE), QColor(CANVAS)), QPalette.ColorRole
    for colour, roles in {
        INK: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        SURFACE: (role.Base, role.HighlightedText, role.ToolTipBase),
        ACCENT: (role.Highlight, role.Link, role.Accent),
        MUTED: (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(EDGE))
    application.setPalette(palette)
    application.setFont(font())
    application.setStyleSheet(_STYLE)
    _warm_fonts()


def _warm_fonts() -> None:
    """Loading fonts, and fallbacks for the signs, would otherwise stall the first verdict."""
    image = QImage(800, 40, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for size, bold in product((SMALL, NOTE, BODY), (False, True)):
            painter.setFont(font(size, bold))
            painter.drawText(0, 20, _SIGNS + digits + ascii_lowercase)
