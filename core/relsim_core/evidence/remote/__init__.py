"""Sources on a server: Wikipedia's search, infini-gram and OpenSearch. See `docs/services.md`."""

from relsim_core.evidence.source import SourceInfo

WIKIPEDIA, INFINI_GRAM, OPENSEARCH = "wikipedia", "infini-gram", "opensearch"


def privacy_notice(info: SourceInfo) -> str:
    """What to tell the user before the first query. Empty when nothing is sent."""
    if not info.hosts:
        return ""
    return (
        f"Your words are sent to {' and '.join(info.hosts)}. They leave this computer unless it is "
        "that server, and the server may log them."
    )
