"""The places that Back and Forward go through."""

from relsim_gui.pair.request import PairRequest

Place = PairRequest | str
"""Text is the title of the page from which the next pair was opened."""


class History:
    def __init__(self) -> None:
        self._places: list[Place] = []
        self._here = -1

    @property
    def is_empty(self) -> bool:
        return not self._places

    def can_move(self, steps: int) -> bool:
        return 0 <= self._here + steps < len(self._places)

    def move(self, steps: int) -> Place:
        self._here += steps
        return self._places[self._here]

    def visit(self, place: Place) -> None:
        """Forgets what lay ahead."""
        del self._places[self._here + 1 :]
        if self._places[-1:] != [place]:
            self._places.append(place)
        self._here = len(self._places) - 1

    def amend(self, request: PairRequest) -> None:
        """Turning to another tab is no step of its own."""
        if not self.is_empty and isinstance(self._places[self._here], PairRequest):
            self._places[self._here] = request
