"""A server's URL, as the user gave it. Nothing secret may be in it, as it is shown and stored."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from relsim_core.errors import InputError

LOOPBACK = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Address:
    url: str
    host: str
    """With its port, if one was given."""
    hostname: str
    path: str

    @staticmethod
    def parse(text: str, example: str) -> "Address":
        url = text.strip()
        if any(mark in url for mark in "@?#"):
            raise InputError(
                "A server's URL may hold no user name, password or parameters. OpenSearch's "
                "credentials go in RELSIM_OPENSEARCH_USER and RELSIM_OPENSEARCH_PASSWORD."
            )
        try:
            parts = urlsplit(url)
            is_valid = parts.scheme in ("http", "https") and parts.port != 0
            name = (parts.hostname or "").encode("idna")
        except ValueError:
            is_valid = False
        if not (is_valid and name and url.isprintable() and " " not in url):
            raise InputError(f"“{url[:80]}” is not a server's URL. Write it like {example}")
        return Address(url, parts.netloc, parts.hostname or "", parts.path.rstrip("/"))

    @property
    def origin(self) -> str:
        """The scheme and the host, with the port spelled out."""
        parts = urlsplit(self.url)
        usual = "" if parts.port else ":443" if parts.scheme == "https" else ":80"
        return f"{parts.scheme}://{parts.netloc.rstrip(':')}{usual}"

    @property
    def is_loopback(self) -> bool:
        return self.hostname in LOOPBACK
