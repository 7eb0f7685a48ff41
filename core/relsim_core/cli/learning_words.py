"""`relsim index learn`."""

from relsim_core.building.opening import forget_words, learn_words
from relsim_core.cli.options import Arguments
from relsim_core.cli.output import print_summary, terminal_progress


def learn(arguments: Arguments) -> None:
    words = 0
    with terminal_progress() as progress:
        if arguments.forget:
            forget_words(arguments.index, progress)
        else:
            words = learn_words(arguments.index, progress)
    print_summary({"index": str(arguments.index), "words": words}, arguments.json)
