"""`relsim neighbours` without `--model`: the SP neighbours that lend patterns."""

from typing import Any

from relsim_core.analogy.counts.word_knowledge import UnknownWord
from relsim_core.cli.options import Arguments
from relsim_core.cli.output import print_records, warn
from relsim_core.cli.word_knowledge import open_knowledge
from relsim_core.errors import InputError
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.text.pairs import clean_term


def sp_neighbours(arguments: Arguments) -> None:
    term, knowledge = clean_term(arguments.word), open_knowledge(arguments)
    sense = knowledge.lexicon.sense(term)
    if sense is None:
        raise InputError(unknown_word(term, knowledge.lexicon))
    if sense.is_head_word:
        warn(f"“{term}” is not known as a whole, so it is read as a kind of “{sense.word}”.")
    records = [
        {
            "word": each.word,
            "score": each.score,
            "vector_cosine": each.vector_cosine,
            "sp_cosine": each.sp_cosine,
            "sp_count": knowledge.lexicon.graph.links(sense.entry, each.entry),
        }
        for each in knowledge.neighbours.of(sense)[: arguments.top]
    ]
    print_neighbours(term, records, arguments)


def print_neighbours(term: str, records: list[dict[str, Any]], arguments: Arguments) -> None:
    if not records:
        warn(f"This model has no neighbours for “{term}”.")
    print_records(records, arguments.json)


def unknown_word(term: str, lexicon: Lexicon) -> str:
    return str(UnknownWord(term, lexicon.suggestions(term)))
