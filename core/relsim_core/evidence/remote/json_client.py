"""One HTTP request for JSON, with each way in which it can fail put into words."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import Any

import httpx
import msgspec
from socksio import SOCKSError

from relsim_core.evidence.remote.address import Address
from relsim_core.evidence.remote.base import Value
from relsim_core.evidence.remote.errors import FatalError, RequestError, TemporaryError
from relsim_core.evidence.remote.http_client import http_client
from relsim_core.evidence.remote.service import quoted

SLOW_SECONDS = 1.0
_USUAL_PAUSE = 5.0
_LONGEST_REPLY = 1 << 24


@dataclass(frozen=True)
class JsonClient:
    name: str
    address: Address
    timeout: float
    """For the whole reply, however slowly it trickles."""
    contact: str = ""
    after_slow_reply: Callable[[], None] = lambda: None

    def fetch(self, method: str, shape: type[Value], **parts: Any) -> tuple[Value, float]:
        """The reply, and the seconds that its `Retry-After` asks for. `shape` has an `error`."""
        response, body = self._exchange(method, parts)
        if response.elapsed.total_seconds() > SLOW_SECONDS:
            self.after_slow_reply()
        status, pause = response.status_code, _pause(response.headers.get("Retry-After", ""))
        reply = None
        with suppress(msgspec.DecodeError, UnicodeError):
            reply = msgspec.json.decode(body, type=shape)
        said = f": {quoted(error)}" if (error := getattr(reply, "error", None)) else ""
        message = (
            f"{self.name} answered HTTP {status} {httpx.codes.get_reason_phrase(status)}{said}."
        )
        if status == httpx.codes.TOO_MANY_REQUESTS:
            raise TemporaryError(
                message, pause if "Retry-After" in response.headers else _USUAL_PAUSE
            )
        if response.is_server_error:
            raise TemporaryError(message, pause)
        if status == httpx.codes.BAD_REQUEST:
            raise RequestError(message)
        if status != httpx.codes.OK:
            raise FatalError(f"{message} Check its URL, {self.address.url}")
        if reply is None:
            raise self.unexpected_reply()
        return reply, pause

    def unexpected_reply(self) -> RequestError:
        return TemporaryError(
            f"{self.name} did not answer with the JSON expected. A proxy or a log-in page may be "
            "in the way."
        )

    @cached_property
    def _client(self) -> httpx.Client:
        return http_client(self.address.url, self.timeout, self.contact)

    def _exchange(self, method: str, parts: dict[str, Any]) -> tuple[httpx.Response, bytearray]:
        deadline, body = time.monotonic() + self.timeout, bytearray()
        try:
            with self._client.stream(method, self.address.url, **parts) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if time.monotonic() > deadline:
                        raise httpx.ReadTimeout("")
                    if len(body) > _LONGEST_REPLY:
                        raise self.unexpected_reply()
        except httpx.TimeoutException:
            raise FatalError(f"{self.name} timed out after {self.timeout:g} seconds.") from None
        except httpx.ConnectError as error:
            raise TemporaryError(f"Cannot reach {self.address.host}: {quoted(error)}.") from None
        except (httpx.ProxyError, SOCKSError):
            raise FatalError(f"The proxy refused to connect to {self.address.host}.") from None
        except httpx.InvalidURL:
            raise FatalError(f"{self.address.url} is not a valid URL.") from None
        except httpx.HTTPError:
            raise TemporaryError(f"The connection to {self.name} broke before its reply.") from None
        return response, body


def _pause(retry_after: str) -> float:
    """The header gives seconds or a date."""
    if retry_after.replace(".", "", 1).isdecimal():
        return min(float(retry_after), 1e6)
    try:
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    except ValueError:
        return 0.0
