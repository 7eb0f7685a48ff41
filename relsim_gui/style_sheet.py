"""The look of Qt's own widgets, with a place for each of the theme's colours."""

TEMPLATE = """
QToolTip {{ background: {SURFACE}; color: {INK}; border: 1px solid {EDGE}; padding: 4px; }}
#card {{ background: {SURFACE}; border: 1px solid {LINE}; border-radius: 8px; }}
#pagebar, QMenuBar {{ background: {NIGHT}; }}
#pagebar QLabel, QMenuBar {{ color: {NIGHT_TEXT}; }}
#pagebar #brand {{ color: {NIGHT_BRIGHT}; }}
QMenuBar {{ padding: 2px 4px 0 4px; }}
QMenu {{ background: {SURFACE}; border: 1px solid {EDGE}; padding: 4px; }}
QMenu::item {{ padding: 5px 22px 5px 12px; border-radius: 4px; }}
QMenu::item:selected {{ background: {ACCENT_TINT}; color: {INK}; }}
QMenu::item:disabled {{ color: {EDGE}; }}
QMenu::separator {{ height: 1px; background: {LINE}; margin: 4px 6px; }}
QMenuBar::item {{ background: transparent; padding: 2px 9px; border-radius: 4px; }}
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
QPushButton[tone=primary]:disabled {{ background: {LINE}; border-color: {LINE}; color: {MUTED}; }}
QPushButton[tone=quiet] {{ border: none; background: transparent; color: {ACCENT};
    padding: 3px 5px; }}
QPushButton[tone=quiet]:hover, QPushButton[tone=quiet]:focus {{ background: {ACCENT_TINT}; }}
QPushButton[tone=quiet]:disabled {{ color: {EDGE}; }}
#pagebar QPushButton {{ background: {NIGHT_RAISED}; color: {NIGHT_TEXT};
    border-color: {NIGHT_RAISED}; padding: 3px 12px; }}
#pagebar QPushButton:hover, #pagebar QPushButton:focus {{ border-color: {ACCENT_SOFT}; }}
#pagebar QPushButton:disabled {{ color: {MUTED}; }}
#pagebar QPushButton:checked {{ background: {NIGHT_BRIGHT}; color: {NIGHT}; }}
QCheckBox::indicator, QRadioButton::indicator, QAbstractItemView::indicator {{
    width: 13px; height: 13px; background: {SURFACE}; border: 1px solid {MUTED};
    border-radius: 3px; }}
QCheckBox::indicator:checked, QAbstractItemView::indicator:checked {{
    border-color: {ACCENT_SOFT}; image: url("{ICONS}/tick.svg"); }}
QRadioButton::indicator {{ border-radius: 7px; }}
QRadioButton::indicator:checked {{ width: 7px; height: 7px; border: 4px solid {ACCENT}; }}
QCheckBox::indicator:disabled, QRadioButton::indicator:disabled {{ border-color: {EDGE}; }}
QComboBox, QAbstractSpinBox {{ background: {SURFACE}; border: 1px solid {EDGE};
    border-radius: 5px; padding: 2px 0 2px 5px; }}
QComboBox:focus, QAbstractSpinBox:focus {{ border-color: {ACCENT}; }}
QComboBox:disabled, QAbstractSpinBox:disabled {{ border-color: {LINE}; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox QAbstractItemView {{ border: 1px solid {EDGE};
    selection-background-color: {ACCENT_TINT}; selection-color: {INK}; }}
QComboBox::drop-down, QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{
    border: none; width: 16px; }}
QComboBox::down-arrow, QAbstractSpinBox::down-arrow {{
    image: url("{ICONS}/down.svg"); width: 10px; height: 10px; }}
QAbstractSpinBox::up-arrow {{ image: url("{ICONS}/up.svg"); width: 10px; height: 10px; }}
QSlider:horizontal {{ min-height: 16px; }}
QSlider::groove:horizontal {{ height: 4px; background: {LINE}; border-radius: 2px; }}
QSlider::sub-page:horizontal {{ background: {ACCENT}; border-radius: 2px; }}
QSlider::handle:horizontal {{ width: 10px; margin: -5px 0; background: {SURFACE};
    border: 2px solid {ACCENT}; border-radius: 7px; }}
QSlider::handle:horizontal:focus, QSlider::handle:horizontal:hover {{ background: {ACCENT}; }}
QSlider::handle:horizontal:disabled {{ border-color: {EDGE}; }}
QSlider::sub-page:horizontal:disabled {{ background: {EDGE}; }}
QTabWidget::pane {{ border: none; margin-top: 4px; }}
QTabBar {{ font-weight: bold; qproperty-drawBase: 0; outline: none; }}
QTabBar::tab {{ color: {MUTED}; padding: 0 0 4px 0; margin-right: 12px; background: transparent;
    border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {INK}; border-color: {ACCENT}; }}
QTabBar::tab:hover, QTabBar::tab:selected:focus {{ color: {ACCENT}; }}
#bridges {{ font-weight: normal; }}
#bridges::tab {{ padding: 1px 6px; margin-right: 4px; border: 1px solid {LINE};
    border-radius: 5px; }}
#bridges::tab:selected {{ background: {ACCENT_TINT}; border-color: {ACCENT_SOFT}; }}
#pagebar QTabBar::tab {{ color: {NIGHT_TEXT}; padding: 7px 6px; margin-right: 3px; }}
#pagebar QTabBar::tab:selected {{ color: {NIGHT_BRIGHT}; border-color: {ACCENT_SOFT}; }}
#pagebar QTabBar::tab:hover, #pagebar QTabBar::tab:selected:focus {{ background: {NIGHT_RAISED}; }}
QAbstractItemView, QTextBrowser, QScrollArea, QHeaderView, #sheet {{
    background: {SURFACE}; border: none; }}
QAbstractItemView {{ border: 1px solid {SURFACE}; border-radius: 4px; }}
QAbstractItemView:focus {{ border-color: {ACCENT_SOFT}; }}
QHeaderView {{ border: none; }}
#offered {{ border: 1px solid {EDGE}; padding: 2px; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: {SCROLL_BAR}px; }}
QScrollBar:horizontal {{ height: {SCROLL_BAR}px; }}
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
