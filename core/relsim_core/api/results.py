"""Results in a notebook and in pandas."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any, TypeVar

from relsim_core.documents.result_tables import result_html, result_rows
from relsim_core.errors import RelSimError

Item = TypeVar("Item")


class ResultList(list[Item]):
    """A list that a notebook shows as a table."""

    def __init__(self, items: Iterable[Item] = (), title: str = "", notes: Sequence[str] = ()):
        super().__init__(items)
        self.title, self.notes = title, tuple(notes)

    def _repr_html_(self) -> str:
        return result_html(self, self.title, self.notes)


def to_frame(results: object) -> Any:
    """A pandas DataFrame of any result, or of a list of them."""
    try:
        pandas = import_module("pandas")
    except ModuleNotFoundError:
        raise RelSimError("to_frame needs pandas. Install it with `pip install pandas`.") from None
    return pandas.DataFrame(list(result_rows(results)))
