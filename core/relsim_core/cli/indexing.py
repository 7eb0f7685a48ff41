"""`relsim index` and `relsim pack`. The builders are imported only when they run."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from relsim_core.cli.options import Arguments, Commands, positive
from relsim_core.cli.output import print_summary, terminal_progress, warn
from relsim_core.errors import InputError
from relsim_core.evidence.corpus.files import Skipped
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import is_remote, open_source
from relsim_core.evidence.remote import OPENSEARCH

_OUT = "a new folder, or an index to replace"
_FILES = "text, JSON Lines, a MediaWiki dump or n-grams, plain or compressed; or a folder of them"


def add_commands(commands: Commands) -> None:
    index = commands.group("index", "make an index of your own text")
    for parser, name, folder in (
        (index.add("build", "index files, or folders of them", index_build), "OUT", _OUT),
        (index.add("add", "add more text to an index", index_add), "INDEX", "its folder"),
    ):
        parser.add_argument("index", metavar=name, help=f"{folder}; or {OPENSEARCH}:URL/INDEX")
        parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help=_FILES)
        parser.add_argument("--shards", type=positive, metavar="N", help="for OpenSearch")
    parser = index.add("learn", "give an index neighbours and vectors of its own", index_learn)
    parser.add_argument("index", type=Path, metavar="INDEX")
    parser.add_argument("--forget", action="store_true", help="go back to the bundled ones")
    parser = index.add("simplewiki", "download and index Simple English Wikipedia", index_wiki)
    parser.add_argument("index", type=Path, metavar="OUT", help=_OUT)

    parser = commands.group("pack", "make a compact pack from an index").add(
        "build", "derive counts, vectors and neighbours from an index", pack_build
    )
    parser.add_argument("out", type=Path, metavar="OUT", help="a new folder, or a pack to replace")
    parser.add_argument("index", type=Path, metavar="INDEX")


def index_build(arguments: Arguments) -> None:
    from relsim_core.evidence.index.build import build_index

    if is_remote(arguments.index):
        _load_cluster(arguments, add=False)
        return
    with terminal_progress() as progress:
        summary = build_index(_folder(arguments), arguments.files, progress)
    _report(arguments, asdict(summary), summary.skipped)


def index_add(arguments: Arguments) -> None:
    from relsim_core.evidence.index.build import add_to_index

    if is_remote(arguments.index):
        _load_cluster(arguments, add=True)
        return
    with terminal_progress() as progress:
        summary = add_to_index(_folder(arguments), arguments.files, progress)
    _report(arguments, asdict(summary), summary.skipped)
    if Index(_folder(arguments)).pack:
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
        summary = index_simple_wikipedia(arguments.index, progress)
    _report(arguments, asdict(summary), summary.skipped)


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


def _folder(arguments: Arguments) -> Path:
    if arguments.shards or "://" in arguments.index:
        raise InputError(
            f"An index on a server is written {OPENSEARCH}:URL/INDEX; only it has shards."
        )
    return Path(arguments.index)


def _load_cluster(arguments: Arguments, *, add: bool) -> None:
    from relsim_core.evidence.corpus.reading import Corpus
    from relsim_core.evidence.remote.opensearch.loading import SHARDS, load

    if not arguments.index.strip().lower().startswith(f"{OPENSEARCH}:"):
        raise InputError(f"Text goes into a folder, such as ./name, or {OPENSEARCH}:URL/INDEX.")
    with terminal_progress() as progress:
        corpus, shards = Corpus(arguments.files, progress), arguments.shards or SHARDS
        summary = load(arguments.index, corpus, progress, add=add, shards=shards)
    _report(arguments, asdict(summary) | {"files": len(corpus.with_text)}, corpus.skipped)


def _report(arguments: Arguments, summary: dict[str, Any], skipped: Sequence[Skipped]) -> None:
    for each in skipped:
        warn(each.report)
    listed = [asdict(each) for each in skipped] if arguments.json else len(skipped)
    print_summary({"index": str(arguments.index), **summary, "skipped": listed}, arguments.json)
