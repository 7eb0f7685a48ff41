"""The connection to a cluster. Credentials come from the environment, and go nowhere else."""

import os
import re
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import opensearchpy

from relsim_core.errors import InputError
from relsim_core.evidence.remote import OPENSEARCH
from relsim_core.evidence.remote.address import Address
from relsim_core.evidence.remote.errors import BusyError, FatalError, RequestError, TemporaryError
from relsim_core.evidence.remote.service import quoted, timeout_seconds

_EXAMPLE = f"{OPENSEARCH}:http://localhost:9200/INDEX"
_INDEX_NAME = re.compile(r"[a-z0-9][a-z0-9._-]{0,199}")


class NoSuchIndex(FatalError):
    pass


class Cluster:
    def __init__(self, url: str) -> None:
        address = self.address = Address.parse(url.strip().rstrip("/"), _EXAMPLE)
        prefix, _, self.index = address.path.rpartition("/")
        self._server = address.origin + prefix  # Without a port, the client would choose 9200.
        if not (address.path and _INDEX_NAME.fullmatch(self.index)):
            raise InputError(
                "The URL must end with the name of an index, in small letters, digits and "
                f"hyphens, as in {_EXAMPLE}"
            )
        self.name = f"OpenSearch at {address.host}"
        self.timeout = timeout_seconds()
        self._authority = os.environ.get("RELSIM_OPENSEARCH_CA") or None
        if self._authority and not Path(self._authority).is_file():
            raise InputError(f"RELSIM_OPENSEARCH_CA names {self._authority}, which is no file.")
        if _credentials() and not (address.is_loopback or url.strip().lower().startswith("https")):
            raise InputError("Credentials are sent only over https, or to this computer.")

    @cached_property
    def client(self) -> opensearchpy.OpenSearch:
        return opensearchpy.OpenSearch(
            self._server,
            headers=_credentials(),
            verify_certs=True,
            ca_certs=self._authority,
            timeout=self.timeout,
            max_retries=0,
            pool_maxsize=4,
        )

    @contextmanager
    def translating_errors(self) -> Iterator[None]:
        """Turns the client's errors, and a reply of the wrong shape, into ours."""
        try:
            yield
        except opensearchpy.ConnectionTimeout:
            raise FatalError(f"{self.name} timed out after {self.timeout:g} seconds.") from None
        except opensearchpy.SSLError as error:
            raise FatalError(
                f"The certificate of {self.name} cannot be verified: {quoted(error.error)}. If "
                "your own authority signed it, name that file in RELSIM_OPENSEARCH_CA."
            ) from None
        except opensearchpy.ConnectionError:
            raise TemporaryError(f"Cannot reach {self.name}, or the connection broke.") from None
        except opensearchpy.TransportError as error:
            said = error.info.get("error") if isinstance(error.info, dict) else None
            raise self.request_error(int(error.status_code), said) from None
        except (opensearchpy.SerializationError, msgspec.ValidationError, UnicodeError):
            raise TemporaryError(f"{self.name} did not answer with the JSON expected.") from None

    def request_error(self, status: int, error: Any) -> RequestError:
        if status in (401, 403):  # The server's own words would name the user.
            return FatalError(
                f"{self.name} refused access (HTTP {status}). Check RELSIM_OPENSEARCH_USER and "
                "RELSIM_OPENSEARCH_PASSWORD, and that the index is open and its disk not full."
            )
        if status == 404:
            return NoSuchIndex(
                f"{self.name} has no index “{self.index}”. To load one, run: "
                f"relsim index build {OPENSEARCH}:{self.address.url} FILE…"
            )
        reason = error.get("reason") if isinstance(error, dict) else error
        message = f"{self.name} answered HTTP {status}" + (
            f": {quoted(reason)}." if reason else "."
        )
        if status == 429:
            return BusyError(message)
        return TemporaryError(message) if status >= 500 else RequestError(message)


def _credentials() -> dict[str, str]:
    """As a header. The server reads them as UTF-8, and the client would send Latin-1."""
    if not (user := os.environ.get("RELSIM_OPENSEARCH_USER")):
        return {}
    both = f"{user}:{os.environ.get('RELSIM_OPENSEARCH_PASSWORD', '')}"
    return {"authorization": f"Basic {b64encode(both.encode(errors='surrogateescape')).decode()}"}
