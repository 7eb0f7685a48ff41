"""The questions of a file or a deck, with a title for them."""

from pathlib import Path

from relsim_core.documents import decks
from relsim_core.errors import InputError
from relsim_core.text.pairs import Question
from relsim_core.text.questions import read_questions


def titled_questions(path: Path) -> tuple[str, list[Question]]:
    if not decks.is_deck(path):
        return path.stem, read_questions(path)
    deck = decks.read_deck(path)
    if not deck.questions:
        raise InputError(f"The deck {path} has no questions.")
    return deck.title or path.stem, deck.questions
