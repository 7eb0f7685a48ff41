"""The subcommands of `relsim index` and `relsim pack`."""

from pathlib import Path

from relsim_core.cli.commands.group import CommandGroup, positive
from relsim_core.cli.options import Arguments
from relsim_core.evidence.opening import is_remote
from relsim_core.evidence.remote import OPENSEARCH

_OUT = "a new folder, or an index to replace"
_FILES = "text, JSON Lines, a MediaWiki dump or n-grams, plain or compressed; or a folder of them"


def add_index_and_pack(commands: CommandGroup) -> None:
    index = commands.group("index", "make an index of your own text")
    for name, summary, metavar, folder in (
        ("build", "index files, or folders of them", "OUT", _OUT),
        ("add", "add more text to an index", "INDEX", "its folder"),
    ):
        parser = index.add(name, summary, _index_text)
        parser.set_defaults(add=name == "add")
        parser.add_argument("index", metavar=metavar, help=f"{folder}; or {OPENSEARCH}:URL/INDEX")
        parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help=_FILES)
        parser.add_argument("--shards", type=positive, metavar="N", help="for OpenSearch")
    parser = index.add(
        "learn", "give an index neighbours and vectors of its own", "learning_words.learn"
    )
    parser.add_argument("index", type=Path, metavar="INDEX")
    parser.add_argument("--forget", action="store_true", help="go back to the bundled ones")
    parser = index.add("check", "read a whole index to find any damage", "checking_index.check")
    parser.add_argument("index", type=Path, metavar="INDEX")
    parser.add_argument("--repair", action="store_true", help="restore a damaged manifest")
    parser = index.add(
        "simplewiki", "download and index Simple English Wikipedia", "simple_wikipedia.download"
    )
    parser.add_argument("index", type=Path, metavar="OUT", help=_OUT)

    parser = commands.group("pack", "make a compact pack from an index").add(
        "build", "derive counts, vectors and neighbours from an index", "packing.build"
    )
    parser.add_argument("out", type=Path, metavar="OUT", help="a new folder, or a pack to replace")
    parser.add_argument("index", type=Path, metavar="INDEX")


def _index_text(arguments: Arguments) -> str:
    return "indexing_cluster.index_text" if is_remote(arguments.index) else "indexing.index_text"
