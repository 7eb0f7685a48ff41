"""Fetching a large file, in a way that can be cancelled and taken up again."""

from pathlib import Path

import httpx
from socksio import SOCKSError

from relsim_core.errors import SourceError
from relsim_core.evidence.remote.http_client import http_client
from relsim_core.tasks.progress import Progress
from relsim_core.tasks.time_left import Countdown

_TIMEOUT_SECONDS = 300
_CHUNK_BYTES = 1_000_000


def download(
    url: str, path: Path, name: str, most_bytes: int, progress: Progress, contact: str = ""
) -> None:
    """Goes on from the last try, unless the server's file has changed since. What has arrived
    outlives a failure, which is why this does not write through `storage.atomic`."""
    part = path.with_name(f"{path.name}.part")
    part.touch()
    edition = part.with_name(f"{part.name}.edition")
    headers = {
        "Range": f"bytes={part.stat().st_size}-",
        "Accept-Encoding": "identity",
    }
    if edition.exists() and (known := edition.read_text("ascii")):
        headers["If-Range"] = known
    progress.report(f"Downloading {name}")
    try:
        with (
            http_client(url, _TIMEOUT_SECONDS, contact) as client,
            client.stream("GET", url, headers=headers, follow_redirects=True) as reply,
        ):
            if reply.status_code == httpx.codes.REQUESTED_RANGE_NOT_SATISFIABLE:
                part.unlink()
            reply.raise_for_status()
            is_rest = reply.status_code == httpx.codes.PARTIAL_CONTENT
            with part.open("ab" if is_rest else "wb") as out:
                mark = reply.headers.get("Last-Modified") or reply.headers.get("ETag", "")
                edition.write_text(mark, "ascii", "ignore")
                coming = int(reply.headers.get("Content-Length", 0))
                total = coming and out.tell() + coming
                countdown = Countdown(progress, f"Downloading {name}", total, out.tell())
                for chunk in reply.iter_bytes(_CHUNK_BYTES):
                    out.write(chunk)
                    if out.tell() > most_bytes:
                        break
                    countdown.report(out.tell())
    except (httpx.HTTPError, httpx.InvalidURL, SOCKSError) as error:
        cause = str(error).splitlines()[0] if str(error) else type(error).__name__
        raise SourceError(
            f"Could not download {name}: {cause.rstrip('.')}. What has arrived is kept for the "
            "next try."
        ) from error
    edition.unlink()
    if part.stat().st_size > most_bytes:
        part.unlink()
        raise SourceError(f"{name} arrived damaged: it is larger than it should be. Try again.")
    part.replace(path)
