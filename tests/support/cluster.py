"""The real OpenSearch server that `.ci/opensearch` starts. Tests that need it skip without it."""

import os
import uuid

import pytest

from relsim_core.evidence.corpus.reading import Corpus
from relsim_core.evidence.remote.opensearch.loading import load

URL = os.environ.get("RELSIM_TEST_OPENSEARCH")
needs_cluster = pytest.mark.skipif(not URL, reason="needs a server: run under .ci/opensearch")


def loaded(lines, folder, spec=None, **options):
    """Gives the name of the source."""
    spec = spec or f"opensearch:{URL}/test-{uuid.uuid4().hex[:8]}"
    (folder / "text.txt").write_text("\n".join(lines), encoding="utf-8")
    load(spec, Corpus([folder / "text.txt"]), **{"shards": 3, **options})
    return spec
