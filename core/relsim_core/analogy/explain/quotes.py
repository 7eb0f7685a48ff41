"""What the source says of a choice, in the patterns that it shares with the stem."""

from relsim_core.analogy.explain.literal_phrases import times
from relsim_core.analogy.explain.shared_patterns import shared_patterns, telling_patterns
from relsim_core.analogy.verdict import ChoiceVerdict, Quote

_MOST_QUOTES = 3


def quotes_for(choice: ChoiceVerdict) -> tuple[Quote, ...]:
    telling = telling_patterns(shared_patterns(choice, attested_only=True))[:_MOST_QUOTES]
    return tuple(dict.fromkeys(each.quote for each in telling if each.quote))


def quote_in_words(quote: Quote) -> str:
    return f"“{quote.phrase}” {times(quote.count)}" + (
        ", of similar words" if quote.is_borrowed else ""
    )
