"""The glossary, the keys and the credits."""

from collections.abc import Iterable, Iterator
from html import escape

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QLineEdit, QMainWindow, QMenu, QTabWidget, QTextBrowser

import relsim_data
from relsim_core.documents.glossary import GLOSSARY
from relsim_gui import theme
from relsim_gui.widgets.layouts import Card, column, holder
from relsim_gui.window.lazy_imports import release_version

_PAGES_KEYS = {
    "Ctrl+Enter": "Solve, sort or run, from anywhere on the page",
    "Tab, Shift+Tab": "Go to the next control, or the one before",
    "Arrow keys": "Move through a table, a list or the offered words",
    "Menu key": "Export the table that has the focus, or explore a pair in its row",
    "Alt+Left": "On Pair and Words, go back",
    "A to E": "In Practice, answer",
    "?": "In Practice, show the hint",
}
_ABOUT = """## RelSim Explorer {version}

Solves word analogies and shows why, after the work of Bollegala and colleagues on relational
similarity, and of Schwartz and colleagues on symmetric patterns. It is under the MIT licence.

{credits}"""


class HelpDialog(QDialog):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.setWindowTitle("Help")
        self.search = QLineEdit(placeholderText="Find a term", clearButtonEnabled=True)
        self.search.setAccessibleName("Find a term")
        self.terms, self.keys, self.about = map(_browser, ("Glossary", "Keys", "About"))
        keys = (key for menu in window.menuBar().findChildren(QMenu) for key in _keys_in(menu))
        self.keys.setHtml(_html_table([*_PAGES_KEYS.items(), *dict(keys).items()]))
        credits = (relsim_data.FOLDER / "CREDITS.md").read_text(encoding="utf-8")
        about = _ABOUT.format(version=release_version(), credits=f"#{credits}")
        self.about.setMarkdown(about)
        glossary = holder(column(self.search, self.terms))
        self._topics = {"Glossary": glossary, "Keys": self.keys, "About": self.about}
        self._tabs = QTabWidget()
        for title, topic in self._topics.items():
            self._tabs.addTab(topic, title)
        self.setLayout(column(Card(self._tabs), margin=theme.GAP))
        self.resize(760, 580)
        self.search.textChanged.connect(self._list_terms)
        self._list_terms("")

    def show_topic(self, title: str) -> None:
        self._tabs.setCurrentWidget(self._topics[title])
        self.search.setFocus()
        self.show()
        self.activateWindow()

    def _list_terms(self, search_text: str) -> None:
        found = [
            (term, GLOSSARY[term])
            for term in sorted(GLOSSARY, key=str.lower)
            if search_text.strip().lower() in f"{term} {GLOSSARY[term]}".lower()
        ]
        self.terms.setHtml(_html_table(found) if found else "No term has that. Try fewer letters.")


def _browser(name: str) -> QTextBrowser:
    browser = QTextBrowser(openExternalLinks=True)
    browser.setAccessibleName(name)
    return browser


def _keys_in(menu: QMenu) -> Iterator[tuple[str, str]]:
    for action in menu.actions():
        if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            yield keys, action.text().replace("&", "").lstrip("0123456789 ").rstrip("…")
        elif isinstance(inner := action.menu(), QMenu):
            yield from _keys_in(inner)


def _html_table(entries: Iterable[tuple[str, str]]) -> str:
    rows = "".join(
        f"<tr><td><nobr><b>{escape(name)}</b></nobr></td><td>{escape(line)}</td></tr>"
        for name, line in entries
    )
    return f'<table cellpadding="4">{rows}</table>'
