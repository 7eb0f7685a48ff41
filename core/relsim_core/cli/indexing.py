"""`relsim index` and `relsim pack`. The builders are imported only when they run."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from relsim_core.cli.options import Arguments, Commands
from relsim_core.cli.output import print_summary, terminal_progress, warn
from relsim_core.errors import InputError
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import open_source

if TYPE_CHECKING:
    from relsim_core.evidence.index.build import IndexSummary

_OUT = "a new folder, or an index to replace"
_FILES = "text, JSON Lines, a MediaWiki dump or n-grams, plain or compressed; or a folder of them"


def add_commands(commands: Commands) -> None:
    index = commands.group("index", "make an index of your own text")
    parser = index.add("build", "index files, or folders of them", index_build)
    parser.add_argument("out", metavar="OUT", help=f"{_OUT}; or opensearch:URL/INDEX")
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help=_FILES)
    parser = index.add("add", "add more text to an index", index_add)
    parser.add_argument("index", type=Path, metavar="INDEX")
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help=_FILES)
    parser = index.add("learn", "give an index neighbours and vectors of its own", index_learn)
    parser.add_argument("index", type=Path, metavar="INDEX")
    parser.add_argument("--forget", action="store_true", help="go back to the bundled ones")
    parser = index.add("simplewiki", "download and index Simple English Wikipedia", index_wiki)
    parser.add_argument("out", type=Path, metavar="OUT", help=_OUT)

    parser = commands.group("pack", "make a compact pack from an index").add(
        "build", "derive counts, vectors and neighbours from an index", pack_build
    )
    parser.add_argument("out", type=Path, metavar="OUT", help="a new folder, or a pack to replace")
    parser.add_argument("index", type=Path, metavar="INDEX")


def index_build(arguments: Arguments) -> None:
    from relsim_core.evidence.index.build import build_index

    with terminal_progress() as progress:
        summary = build_index(Path(arguments.out), arguments.files, progress)
    _report(arguments.out, summary, arguments.json)


def index_add(arguments: Arguments) -> None:
    from relsim_core.evidence.index.build import add_to_index

    with terminal_progress() as progress:
        summary = add_to_index(arguments.index, arguments.files, progress)
    _report(arguments.index, summary, arguments.json)
    if Index(arguments.index).pack:
        warn("Its neighbours and vectors do not know the new text. Run `relsim index learn` again.")


def index_learn(arguments: Arguments) -> None:
    from relsim_core.building.learning import forget_words, learn_words

    words = 0
    with terminal_progress() as progress:
        if arguments.forget:
            forget_words(arguments.index, progress)
        else:
            words = learn_words(arguments.index, progress)
    print_summary({"index": str(arguments.index), "words": words}, arguments.json)


def index_wiki(arguments: Arguments) -> None:
    from relsim_core.evidence.index.simple_wikipedia import index_simple_wikipedia

    with terminal_progress() as progress:
        summary = index_simple_wikipedia(arguments.out, progress)
    _report(arguments.out, summary, arguments.json)


def pack_build(arguments: Arguments) -> None:
    from relsim_core.building.pack import build_pack

    index = open_source(arguments.index)
    if not isinstance(index, Index):
        raise InputError(f"{arguments.index} is a pack already. A pack is made from an index.")
    if index.has_ngrams:
        raise InputError(
            f"A pack cannot hold the counts of n-grams. Use {arguments.index} itself, after "
            "`relsim index learn` if it should have neighbours of its own."
        )
    with terminal_progress() as progress:
        summary = build_pack(arguments.out, index, progress)
    print_summary({"pack": str(arguments.out), **asdict(summary)}, arguments.json)


def _report(index: Path | str, summary: "IndexSummary", as_json: bool) -> None:
    for skipped in summary.skipped:
        warn(f"Skipped in {skipped}" if skipped.is_partial else f"Skipped {skipped}")
    record = {"index": str(index), **asdict(summary)}
    print_summary(record if as_json else record | {"skipped": len(summary.skipped)}, as_json)
