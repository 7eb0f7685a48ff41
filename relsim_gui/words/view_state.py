"""What the user has chosen on the page, and its JSON form in a deck."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from relsim_core.errors import InputError
from relsim_core.symmetric.discovery import MEASURES
from relsim_core.symmetric.similarity import Tuning
from relsim_core.text.pairs import cased_term
from relsim_gui.widgets.saved_views import completed
from relsim_gui.words.request import MOST_COMPARED, WordSelection

TABS = "neighbours", "discovery"


@dataclass(frozen=True)
class WordsViewState:
    selection: WordSelection
    tuning: Tuning
    hidden: tuple[str, ...] = ()
    map: str = "default"
    tab: str = TABS[0]
    measure: str = MEASURES[0]
    pattern: str = ""

    def to_json(self) -> dict[str, Any]:
        tuning = asdict(self.tuning)
        tuning["N"] = tuning.pop("n")
        state = vars(self) | {"tuning": tuning, "hidden": list(self.hidden)}
        del state["selection"]
        return {"word": self.selection.word, "others": list(self.selection.others), **state}

    @staticmethod
    def from_json(state: Mapping[str, Any]) -> "WordsViewState":
        given = completed(state, WordsViewState(WordSelection("cup"), Tuning()).to_json())
        for key, names in ("tab", TABS), ("measure", MEASURES):
            if given[key] not in names:
                raise InputError(f"Its “{key}” must be {' or '.join(names)}.")
        word, *others = map(cased_term, (given.pop("word"), *given.pop("others")))
        if len(others) > MOST_COMPARED:
            raise InputError(f"At most {MOST_COMPARED} words can be compared.")
        tuning = Tuning().changed({name: str(n) for name, n in given.pop("tuning").items()})
        return WordsViewState(
            WordSelection(word, tuple(others)), tuning, tuple(given.pop("hidden")), **given
        )
