"""An HTTP client that names this program, and follows the environment's proxy and certificates."""

import os
from importlib.metadata import version
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx

from relsim_core.errors import InputError
from relsim_core.evidence.remote.address import LOOPBACK
from relsim_core.evidence.remote.errors import FatalError

_PROGRAM = "relsim-explorer"


def check_contact(contact: str) -> None:
    if not (contact.isascii() and contact.isprintable() and len(contact) <= 200):
        raise InputError("The contact is an e-mail address or a URL, in ASCII on one line.")


def http_client(url: str, timeout: float, contact: str = "") -> httpx.Client:
    """For requests to `url`. Wikimedia asks that each name its operator's `contact`."""
    check_contact(contact)
    agent = f"{_PROGRAM}/{version(_PROGRAM)}" + (f" ({contact})" if contact else "")
    parts = urlsplit(url)
    is_local = parts.hostname in LOOPBACK
    try:
        certificates = httpx.create_ssl_context(trust_env=parts.scheme == "https" or not is_local)
    except OSError as error:
        name = "SSL_CERT_FILE" if os.environ.get("SSL_CERT_FILE") else "SSL_CERT_DIR"
        raise FatalError(
            f"{name} names “{os.environ.get(name)}”, which holds no certificates. "
            "Correct it, or unset it."
        ) from error
    # httpx's own reading of NO_PROXY raises on entries such as “[::1]”. Python's does not.
    proxies = {} if is_local or proxy_bypass(parts.netloc) else getproxies()
    kind = parts.scheme if parts.scheme in proxies else "all"
    proxy = proxies.get(kind)
    try:
        return httpx.Client(
            headers={"User-Agent": agent},
            timeout=timeout,
            verify=certificates,
            proxy=f"http://{proxy}" if proxy and "://" not in proxy else proxy,
            trust_env=False,
        )
    except (ValueError, httpx.InvalidURL):  # Its words might repeat the proxy's password.
        raise FatalError(
            f"The proxy in {kind.upper()}_PROXY cannot be used. Write it as http://HOST:PORT or "
            "socks5://HOST:PORT, or unset it."
        ) from None
