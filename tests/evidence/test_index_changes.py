import bz2
import errno
import multiprocessing
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import numpy as np
import pytest

from relsim_core import InputError, SourceError
from relsim_core.errors import CancelledError
from relsim_core.evidence import downloads
from relsim_core.evidence.corpus import unpacking
from relsim_core.evidence.index import simple_wikipedia
from relsim_core.evidence.index.build import add_to_index, build_index
from relsim_core.evidence.index.parts import delete_index
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.query import Query
from relsim_core.storage.folders import cache_folder
from relsim_core.tasks.progress import Progress
from relsim_core.tasks.time_left import Countdown
from support.corpora import WIKI_DUMP, index_of, random_sentences

KILLED_BUILD = """
import os, sys
from pathlib import Path
from relsim_core.evidence.index.build import build_index
from relsim_core.tasks.progress import Progress

progress = Progress(lambda step: step.label.startswith("Finishing") and os._exit(9))
build_index(Path(sys.argv[1]), [Path(sys.argv[2])], progress)
"""


def count(folder, text, unit="occurrences"):
    return Index(folder, unit).count(Query.parse(text)).value


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def old(tmp_path):
    (tmp_path / "new.txt").write_text("Owls hoot. Moles nap.")
    return index_of(["Moles dig."], tmp_path).folder


def test_added_text_is_counted_with_the_old_and_never_twice(old, tmp_path):
    summary = add_to_index(old, [tmp_path])
    assert (summary.files, summary.sentences, summary.tokens) == (2, 3, 9)
    assert [str(each) for each in summary.skipped] == ["text.txt: It is in the index already."]
    assert (count(old, "moles"), count(old, "owls"), count(old, "moles", "documents")) == (2, 1, 2)
    origins = [each.origin for each in Index(old).contexts(Query.parse("moles"), 5)]
    assert origins == ["text.txt, line 1", "new.txt, line 1"]
    with pytest.raises(InputError, match="already"):
        add_to_index(old, [tmp_path / "new.txt"])
    with pytest.raises(InputError, match="not an index"):
        add_to_index(tmp_path / "nowhere", [tmp_path / "new.txt"])


@pytest.mark.parametrize(("few_cores", "processes"), [(0, 2), (2, 1)])
def test_workers_build_the_same_index_as_one_thread(tmp_path, monkeypatch, few_cores, processes):
    lines = [" ".join(words) + f" w{n}." for n, words in enumerate(random_sentences(0))]
    alone = index_of(lines, tmp_path / "alone")
    monkeypatch.setattr(unpacking, "BATCH_CHARACTERS", 100)
    monkeypatch.setattr("joblib.cpu_count", lambda: 2)
    monkeypatch.setattr("relsim_core.evidence.corpus.workers._FEW_CORES", few_cores)
    workers = []
    watch = Progress(lambda _: workers.append(len(multiprocessing.active_children())))
    together = index_of(lines, tmp_path / "together", progress=watch)
    assert (max(workers), workers[-1]) == (processes, 0)
    assert together.vocabulary.all_tokens() == alone.vocabulary.all_tokens()
    (first,), (second,) = alone.segments, together.segments
    for name in ("tokens", "positions", "lines", "documents"):
        assert np.array_equal(getattr(first, name).whole(), getattr(second, name).whole())
    assert all(first.sentence_text(n) == second.sentence_text(n) for n in range(len(first.lines)))


def test_a_killed_build_leaves_the_old_index_whole_and_the_next_clears_up(old, tmp_path):
    before = names(old)
    killed = subprocess.run([sys.executable, "-c", KILLED_BUILD, old, tmp_path / "new.txt"])
    assert killed.returncode == 9
    assert len(names(old)) > len(before)
    assert (count(old, "moles dig"), count(old, "owls")) == (1, 0)
    build_index(old, [tmp_path / "new.txt"])
    assert len(list(old.glob("relsim-part-*"))) == 2
    assert (count(old, "moles dig"), count(old, "owls")) == (0, 1)


@pytest.mark.parametrize("change", [build_index, add_to_index])
@pytest.mark.parametrize("room", [0, 5, 12])
def test_a_full_disk_leaves_the_old_index_whole(old, tmp_path, monkeypatch, change, room):
    before, files_left = names(old), iter(range(room))

    def fsync(_):
        if next(files_left, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(InputError, match="No space left"):
        change(old, [tmp_path / "new.txt"])
    assert names(old) == before
    assert (count(old, "moles dig"), count(old, "owls")) == (1, 0)


def test_deleting_an_index_spares_what_else_is_in_its_folder(old):
    (old / "notes.txt").write_text("Mine.")
    delete_index(old)
    assert names(old) == ["notes.txt"]


def test_the_time_left_follows_the_pace(monkeypatch):
    steps, clock = [], iter([100, 101, 130, 130])
    monkeypatch.setattr(
        "relsim_core.tasks.time_left.time", SimpleNamespace(monotonic=clock.__next__)
    )
    countdown = Countdown(Progress(steps.append), "Indexing", 1000)
    for done in (10, 100, 500):
        countdown.report(done)
    assert [(step.label, step.done) for step in steps] == [
        ("Indexing", 1),
        ("Indexing, about 5 minutes left", 10),
        ("Indexing, about 30 seconds left", 50),
    ]


@pytest.fixture
def dumps(monkeypatch):
    state = SimpleNamespace(content=bz2.compress(WIKI_DUMP.encode()), tag="1", lost=0, starts=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            start = int(self.headers["Range"][6:-1]) if self.headers["If-Range"] == state.tag else 0
            state.starts.append(start)
            self.send_response(206 if start else 200)
            self.send_header("Content-Length", str(len(state.content) - start))
            self.send_header("ETag", state.tag)
            self.end_headers()
            self.wfile.write(state.content[start : len(state.content) - state.lost])

        def log_message(self, *_):
            pass

    monkeypatch.setattr(downloads, "_CHUNK_BYTES", 50)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/dump"
        monkeypatch.setenv(simple_wikipedia.ADDRESS_VARIABLE, address)
        yield state
        server.shutdown()


@pytest.mark.parametrize("tag", ["1", "a newer dump"])
def test_a_dropped_download_goes_on_unless_the_dump_has_changed(dumps, tmp_path, tag):
    dumps.lost = 100
    with pytest.raises(SourceError, match="kept for the next try"):
        simple_wikipedia.index_simple_wikipedia(tmp_path / "index", Progress())
    dumps.lost, dumps.tag = 0, tag
    simple_wikipedia.index_simple_wikipedia(tmp_path / "index", Progress())
    assert (dumps.starts[-1] > 0) == (tag == "1")
    assert count(tmp_path / "index", "is a large") == 2
    assert not list(cache_folder().rglob("*.bz2"))


def test_a_web_page_in_place_of_the_dump_is_not_kept(dumps, tmp_path):
    real, dumps.content = dumps.content, b"<html>Please log in."
    with pytest.raises(SourceError, match="not a dump"):
        simple_wikipedia.index_simple_wikipedia(tmp_path / "index", Progress())
    dumps.content = real
    assert simple_wikipedia.index_simple_wikipedia(tmp_path / "index", Progress()).sentences == 4


def test_a_dump_is_not_fetched_again_after_its_indexing_was_cancelled(dumps, tmp_path):
    progress = Progress(lambda step: step.label == "Indexing" and progress.cancel())
    with pytest.raises(CancelledError):
        simple_wikipedia.index_simple_wikipedia(tmp_path / "index", progress)
    simple_wikipedia.index_simple_wikipedia(tmp_path / "index", Progress())
    assert dumps.starts == [0]
