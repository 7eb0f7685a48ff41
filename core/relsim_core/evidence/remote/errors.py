"""How a request can fail, which decides whether it is tried again."""

from relsim_core.errors import SourceError


class RequestError(SourceError):
    """A request went wrong."""


class TemporaryError(RequestError):
    """Worth trying again, after `pause` seconds if the server asked for that."""

    def __init__(self, message: str, pause: float = 0.0) -> None:
        super().__init__(message)
        self.pause = pause


class BusyError(TemporaryError):
    """The server has too much to do, and did nothing of this request."""


class FatalError(RequestError):
    """The rest of this work's requests would fail too, so they are not sent."""
