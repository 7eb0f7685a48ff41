"""A real sentence as rich text, with the pair's words marked and its source below."""

from relsim_core.relations.pair_sentences import PairSentence
from relsim_gui import theme
from relsim_gui.widgets.labels import span


def sentence_html(sentence: PairSentence) -> str:
    html, done = "", 0
    for start, end in sentence.marks:
        html += span(sentence.text[done:start])
        html += span(sentence.text[start:end], style=f"background-color:{theme.MATCH}")
        done = end
    html += span(sentence.text[done:])
    return f"{html}<br>{span(origin_of(sentence), theme.MUTED, theme.SMALL)}"


def origin_of(sentence: PairSentence) -> str:
    return " · ".join(filter(None, (sentence.source, sentence.credit)))
