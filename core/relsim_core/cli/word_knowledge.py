"""Opening the neighbours and vectors of `--source`, which only the word commands need."""

from relsim_core.analogy.counts.word_knowledge import WordKnowledge
from relsim_core.building.opening import knowledge_of
from relsim_core.cli.options import Arguments
from relsim_core.cli.output import terminal_progress
from relsim_core.evidence.opening import open_source


def open_knowledge(arguments: Arguments) -> WordKnowledge:
    source = open_source(arguments.source)
    with terminal_progress() as progress:
        return knowledge_of(source, progress)
