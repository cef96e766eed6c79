"""Which pages may open /live, by the settings that guard Streamlit's own socket."""

from fnmatch import fnmatch
from urllib.parse import urlsplit

import streamlit as st


def is_allowed(origin: str | None, host: str) -> bool:
    """Browsers always name the page's origin. Other programs need not."""
    try:
        return _is_our_host(host) and (origin is None or _is_our_page(origin, host))
    except ValueError:
        return False


def _is_our_host(host: str) -> bool:
    patterns = st.get_option("server.allowedHosts") or ["*"]
    return any(fnmatch(_hostname(host), pattern.strip().lower()) for pattern in patterns)


def _is_our_page(origin: str, host: str) -> bool:
    if urlsplit(origin).netloc.lower() == host.lower() or not st.get_option("server.enableCORS"):
        return True
    named = [*st.get_option("server.corsAllowedOrigins"), st.get_option("browser.serverAddress")]
    return _hostname(origin) in map(_hostname, named)


def _hostname(address: str) -> str:
    return urlsplit(address.strip() if "//" in address else f"//{address.strip()}").hostname or ""
