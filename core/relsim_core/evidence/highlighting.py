"""Finding a match, which is a run of tokens, in its context's written text."""

from relsim_core.evidence.source import Context
from relsim_core.text.tokens import tokenize


def around_match(context: Context) -> tuple[str, str, str]:
    """What comes before the match, the match and what follows, cut at the text's own spaces."""
    chunks = context.text.split()
    owners = [place for place, chunk in enumerate(chunks) for _ in tokenize(chunk)]
    if len(owners) != len(context.tokens):
        chunks, owners = list(context.tokens), list(range(len(context.tokens)))
    start, end = owners[context.start], owners[context.end - 1] + 1
    return (
        " ".join([*chunks[:start], ""]),
        " ".join(chunks[start:end]),
        " ".join(["", *chunks[end:]]),
    )
