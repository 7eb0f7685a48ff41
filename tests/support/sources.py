"""A source that lets a test watch its searches, hold them up or make them fail."""


class Watched:
    """Calls `before(method, first_argument)` ahead of each search of the wrapped source."""

    def __init__(self, source, before):
        self.info = source.info
        self._source = source
        self._before = before

    def count(self, query, enough=None):
        self._before("count", query)
        return self._source.count(query, enough)

    def contexts(self, query, limit):
        self._before("contexts", query)
        return self._source.contexts(query, limit)

    def joins(self, firsts, seconds):
        self._before("joins", firsts)
        return self._source.joins(firsts, seconds)

    def slot_totals(self, terms, side, wordings):
        self._before("slot_totals", terms)
        return self._source.slot_totals(terms, side, wordings)
