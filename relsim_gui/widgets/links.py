"""Links in rich text that carry words, whatever characters those hold."""

from html import escape

from relsim_core.analogy.counts.word_knowledge import UnknownWord
from relsim_gui import theme
from relsim_gui.widgets.labels import span


def address(*words: str) -> str:
    return "#" + "-".join(word.encode().hex() for word in words)


def words_in(address: str) -> list[str]:
    return [bytes.fromhex(part).decode() for part in address.removeprefix("#").split("-")]


def offer(unknown: UnknownWord) -> str:
    """Names the word. Each link carries it and one suggestion."""
    links = [
        f'<a href="{address(unknown.word, word)}"><b>{escape(word)}</b></a>'
        for word in unknown.suggestions
    ]
    question = f" Did you mean {' or '.join(links)}?" if links else ""
    return span(f"“{unknown.word}” is unknown.", theme.ERROR) + question
