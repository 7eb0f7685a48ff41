"""The latest queries of all pages, kept from the start so that the Sources page can show them."""

from collections import deque

from PySide6.QtCore import QObject

from relsim_core.evidence.log import QueryRecord, listen
from relsim_core.evidence.searches import SearchTally

KEPT_QUERIES = 5000


class QueryLog(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.records: deque[QueryRecord] = deque(maxlen=KEPT_QUERIES)
        """The newest first. Workers add to it."""
        self.tally: SearchTally | None = None
        """Of the latest question."""
        stop = listen(self.records.appendleft)
        self.destroyed.connect(lambda: stop())

    def note(self, tally: SearchTally | None) -> None:
        self.tally = tally or self.tally
