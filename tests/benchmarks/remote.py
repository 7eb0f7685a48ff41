"""How soon Cancel returns under each fault, and with a file of text, what OpenSearch costs.

python tests/benchmarks/remote.py
.ci/opensearch python tests/benchmarks/remote.py TEXT
"""

import os
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from relsim_core import Solver
from relsim_core.errors import CancelledError
from relsim_core.evidence.corpus.reading import Corpus
from relsim_core.evidence.remote.opensearch.cluster import Cluster
from relsim_core.evidence.remote.opensearch.loading import load
from relsim_core.tasks.progress import Progress
from support import servers
from support.servers import DROP, HANG, TRICKLE, Answer

QUESTION = "water:river", "blood:vein", "city:country", "king:queen", "day:year", "war:peace"
FAULTS = {
    "429": Answer("", 429, {"Retry-After": 30}),
    "500": Answer("", 500),
    "HTML": Answer("<html>"),
    "dropped": DROP,
    "silent": HANG,
    "trickling": TRICKLE,
}


def cancel_seconds(server, answer):
    is_counter = isinstance(server, servers.InfiniGramServer)
    solver = Solver(counts=server.spec) if is_counter else Solver(server.spec)
    progress, times = Progress(), []

    def cancel():
        times.append(time.perf_counter())
        progress.cancel()

    server.fault = lambda request: threading.Timer(0.1, cancel).start() or answer
    with suppress(CancelledError):
        solver.solve(*QUESTION, progress=progress)
    return time.perf_counter() - times[0]


def time_cancel():
    for kind in (servers.WikipediaServer, servers.InfiniGramServer, servers.OpenSearchServer):
        seconds = {}
        for name, answer in FAULTS.items():
            with kind() if kind is servers.OpenSearchServer else kind([]) as server:
                seconds[name] = cancel_seconds(server, answer)
        print(f"Cancel, {kind.__name__}:", ", ".join(f"{k} {v:.2f} s" for k, v in seconds.items()))


def time_cluster(text):
    url = f"{os.environ['RELSIM_TEST_OPENSEARCH']}/benchmark"
    client = Cluster(url).client

    def clocks():
        (node,) = client.nodes.stats(metric="process")["nodes"].values()
        return (
            time.perf_counter(),
            sum(os.times()[:4]),
            node["process"]["cpu"]["total_in_millis"] / 1000,
        )

    def since(before):
        wall, ours, servers = (now - then for now, then in zip(clocks(), before, strict=True))
        return f"{wall:.1f} s; processor time {ours:.1f} s here and {servers:.1f} s in the server"

    words, before = len(text.read_text(encoding="utf-8").split()), clocks()
    summary = load(f"opensearch:{url}", Corpus([text]))
    print(f"Loaded {words:,} words ({summary}) in {since(before)}")
    client.indices.flush(index="benchmark", request_timeout=300)
    size = client.indices.stats(index="benchmark")["_all"]["primaries"]["store"]["size_in_bytes"]
    print(f"{size / words:.1f} bytes a word")
    for preset in ("paper", "default"):
        solver, before = Solver(f"opensearch:{url}", preset), clocks()
        tally = solver.solve(*QUESTION).searches
        print(f"{preset}: {tally} in {since(before)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["RELSIM_HOME"] = home
        time_cluster(Path(sys.argv[1])) if sys.argv[1:] else time_cancel()
