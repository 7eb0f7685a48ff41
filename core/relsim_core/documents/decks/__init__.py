"""Decks: a lecture's slides, with the evidence that lets them show the same anywhere."""

from relsim_core.documents.decks.deck import Deck
from relsim_core.documents.decks.files import is_deck, read_deck, write_deck
from relsim_core.documents.decks.preparing import prepare_deck
from relsim_core.documents.decks.slides import (
    CompletionSlide,
    Method,
    PairSlide,
    PictureSlide,
    QuestionSlide,
    SentenceSlide,
    Slide,
    SlideStep,
    SolvedSlide,
    TextSlide,
    ViewSlide,
)

__all__ = [
    "CompletionSlide",
    "Deck",
    "Method",
    "PairSlide",
    "PictureSlide",
    "QuestionSlide",
    "SentenceSlide",
    "Slide",
    "SlideStep",
    "SolvedSlide",
    "TextSlide",
    "ViewSlide",
    "is_deck",
    "prepare_deck",
    "read_deck",
    "write_deck",
]
