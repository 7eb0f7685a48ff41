"""Reads an HTML page as a browser would."""

from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags, self.addresses = "", [], []
        self.figures = {}
        """For each table's class, its rows, each a list of (unrounded value, text shown)."""
        self._rows, self._value = [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.tags.append(tag)
        self.addresses += [attributes[name] for name in ("href", "src") if name in attributes]
        if tag == "table":
            self._rows = self.figures.setdefault(attributes["class"], [])
        elif tag == "th" and attributes.get("scope") == "row":
            self._rows.append([])
        elif tag == "data" and self._rows:
            self._value = float(attributes["value"])

    def handle_endtag(self, tag):
        if tag == "table":
            self._rows = []

    def handle_data(self, data):
        self.text += data
        if self._value is not None:
            self._rows[-1].append((self._value, data))
            self._value = None

    def values(self, table):
        return [[value for value, _ in row] for row in self.figures[table]]

    def shown(self, table):
        return [[text for _, text in row] for row in self.figures[table]]
