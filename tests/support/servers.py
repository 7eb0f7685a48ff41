"""Servers on loopback that behave as Wikipedia's search and infini-gram do, and fail on request."""

import html
import json
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from urllib.parse import parse_qsl, urlsplit

DROP, HANG, TRICKLE = "drop", "hang", "trickle"


@dataclass
class Answer:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Received:
    path: str
    fields: dict
    headers: dict
    body: str
    time: float


class Server:
    """`fault(request)` may give an `Answer`, DROP, HANG or TRICKLE in place of the right answer."""

    def __init__(self):
        self.requests = []
        self.fault = lambda request: None
        self.most_at_once = self._at_once = 0
        self._closing, self._lock = threading.Event(), threading.Lock()
        serve = self._serve

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                with suppress(OSError):
                    serve(self)

            do_POST = do_GET

            def log_message(self, *_):
                pass

        self.http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.http.server_port}"

    def __enter__(self):
        threading.Thread(target=self.http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self.http.shutdown()
        self.http.server_close()

    def fail(self, answer, times=10**9):
        """For the next requests."""
        last = len(self.requests) + times
        self.fault = lambda request: answer if len(self.requests) <= last else None

    def heal(self):
        self.fail(None)

    def _serve(self, handler):
        url = urlsplit(handler.path)
        body = handler.rfile.read(int(handler.headers.get("Content-Length", 0))).decode()
        fields = dict(parse_qsl(url.query))
        request = Received(url.path, fields, dict(handler.headers), body, time.monotonic())
        with self._lock:
            self.requests.append(request)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        answer = self.fault(request) or self.answer(request)
        with self._lock:
            self._at_once -= 1
        if answer == HANG:
            self._closing.wait()
        elif answer == TRICKLE:
            handler.send_response(200)
            handler.end_headers()
            while not self._closing.wait(0.05):
                handler.wfile.write(b" ")
        elif answer != DROP:
            is_page = isinstance(answer.body, str)
            sent = (answer.body if is_page else json.dumps(answer.body)).encode()
            handler.send_response(answer.status)
            kind = "text/html" if is_page else "application/json"
            headers = {"Content-Type": kind, "Content-Length": len(sent), **answer.headers}
            for name, value in headers.items():
                handler.send_header(name, value)
            handler.end_headers()
            handler.wfile.write(sent)


class WikipediaServer(Server):
    """Like Lucene, it ignores punctuation, and its slop lets words change places."""

    def __init__(self, pages, page_size=500):
        super().__init__()
        self.spec = f"wikipedia:{self.url}/w/api.php"
        self.page_size = page_size
        self._pages = [(page, list(re.finditer(r"\w+", page))) for page in pages]
        self._places = {}
        for number, (_, words) in enumerate(self._pages):
            for place, word in enumerate(words):
                self._places.setdefault(word[0].lower(), {}).setdefault(number, []).append(place)

    def answer(self, request):
        fields = request.fields
        search, offset, limit = fields["srsearch"], int(fields["sroffset"]), int(fields["srlimit"])
        phrase = re.fullmatch(r'"([^"*\\]+)"(?:~(\d+))?', search)
        if not (phrase and len(search) <= 300 and 1 <= limit <= 500 and offset < 10_000):
            return Answer({"error": {"code": "badvalue", "info": search}})
        hits = list(self._hits(re.findall(r"\w+", phrase[1].lower()), int(phrase[2] or 0)))
        end = offset + min(limit, self.page_size)
        listed = [
            {"title": f"Page {number}", "pageid": number, "snippet": self._snippet(number, places)}
            for number, places in hits[offset:end]
        ]
        more = {"continue": {"sroffset": end, "continue": "-||"}} if end < len(hits) else {}
        return Answer({**more, "query": {"searchinfo": {"totalhits": len(hits)}, "search": listed}})

    def _hits(self, words, slop):
        postings = [self._places.get(word, {}) for word in words]
        for number in min(postings, key=len):
            for places in product(*(each.get(number, ()) for each in postings)):
                shifts = [place - order for order, place in enumerate(places)]
                if max(shifts) - min(shifts) <= slop and len(set(places)) == len(places):
                    yield number, places
                    break

    def _snippet(self, number, places):
        page, words = self._pages[number]
        snippet, end = "", max(0, words[min(places)].start() - 60)
        for word in (words[place] for place in sorted(places)):
            snippet += html.escape(page[end : word.start()])
            snippet += f'<span class="searchmatch">{word[0]}</span>'
            end = word.end()
        return snippet + html.escape(page[end : end + 60])


class InfiniGramServer(Server):
    def __init__(self, lines):
        super().__init__()
        self.spec = f"infini-gram:{self.url}/"
        self._text = "".join(f" {line}\n" for line in lines)

    @property
    def queries(self):
        return [json.loads(request.body)["query"] for request in self.requests]

    def answer(self, request):
        fields = json.loads(request.body)
        if set(fields) != {"index", "query_type", "query"} or fields["query_type"] != "count":
            return Answer({"error": "Bad field."}, 400)
        if len(query := fields["query"]) > 1000 or " AND " in query or " OR " in query:
            return Answer({"error": "Over a limit."})
        start = " " if query[:1].isalnum() or not query else ""
        count = len(re.findall(f"(?={re.escape(start + query)})", self._text))
        return Answer({"count": count, "approx": False})


class OpenSearchServer(Server):
    """For faults only: every count is 7. The real server's answers are tested against it."""

    def __init__(self):
        super().__init__()
        self.spec = f"opensearch:{self.url}/texts"
        self.meta = {"format": "relsim-sentences", "version": 1}
        self.item = lambda search: {}

    def answer(self, request):
        if request.path.endswith("_mapping"):
            return Answer({"texts-part": {"mappings": {"_meta": self.meta}}})
        whole = {
            "timed_out": False,
            "_shards": {"total": 2, "successful": 2, "failed": 0},
            "hits": {"total": {"value": 7, "relation": "eq"}, "hits": []},
        }
        searches = request.body.splitlines()[1::2]
        return Answer({"responses": [whole | self.item(search) for search in searches]})
