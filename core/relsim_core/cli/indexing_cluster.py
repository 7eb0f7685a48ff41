"""`relsim index build` and `index add`, for an index on an OpenSearch cluster."""

from dataclasses import asdict

from relsim_core.cli.indexing import print_index_summary
from relsim_core.cli.options import Arguments
from relsim_core.cli.output import terminal_progress
from relsim_core.errors import InputError
from relsim_core.evidence.corpus.reading import Corpus
from relsim_core.evidence.remote import OPENSEARCH
from relsim_core.evidence.remote.opensearch.loading import SHARDS, load


def index_text(arguments: Arguments) -> None:
    if not arguments.index.strip().lower().startswith(f"{OPENSEARCH}:"):
        raise InputError(f"Text goes into a folder, such as ./name, or {OPENSEARCH}:URL/INDEX.")
    with terminal_progress() as progress:
        corpus, shards = Corpus(arguments.files, progress), arguments.shards or SHARDS
        summary = load(arguments.index, corpus, progress, add=arguments.add, shards=shards)
    print_index_summary(arguments, asdict(summary), corpus.skipped)
