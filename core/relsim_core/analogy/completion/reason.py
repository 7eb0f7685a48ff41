"""Why the first word leads, in a few sentences."""

from collections.abc import Sequence

from relsim_core.analogy.completion.arrangements import Arrangement
from relsim_core.analogy.completion.result import RankedWord
from relsim_core.analogy.explain.quotes import quote_in_words
from relsim_core.analogy.explain.readability import readability
from relsim_core.relations.bridge import FITS, PARTLY_FITS
from relsim_core.text.gaps import GapQuestion

_PHRASES_IN_REASON = 2


def completion_reason(question: GapQuestion, best: RankedWord) -> str:
    read_as = best.read_as or Arrangement(question.example, question.kept)
    sentences = []
    if read_as.is_swapped:
        sentences.append(f"It is read as {read_as.example} :: {read_as.completed(best.word)}.")
    if best.inflection:
        (a, b), c = read_as.example.terms, read_as.kept
        sentences.append(f"“{best.word}” is the {best.inflection} of “{c}”, as “{b}” is of “{a}”.")
    else:
        sentences += [
            *_bridge(best, read_as),
            *_definition(best, read_as),
            *_wordings(best, read_as if read_as.is_swapped else None, question),
        ]
    return " ".join(sentences)


def _bridge(best: RankedWord, read_as: Arrangement) -> list[str]:
    found = f"“{best.word}” was found by {_listed(best.found_by)}."
    if not best.bridge:
        return [found]
    example, own = best.bridge.example, best.bridge.candidate
    if (example.fit or 0) < PARTLY_FITS:
        return [f"No bridge fits {read_as.example}, so the ranker's other evidence decides.", found]
    if (own.fit or 0) >= FITS:
        return [example.sentence, own.sentence]
    verdict = "only partly fits" if (own.fit or 0) >= PARTLY_FITS else "does not fit"
    return [
        f"The bridge is “{example.sentence}”",
        f"{read_as.completed(best.word)} {verdict} it, but leads on the ranker's other evidence.",
        found,
    ]


def _definition(best: RankedWord, read_as: Arrangement) -> list[str]:
    if not (best.bridge and (word := best.bridge.defining_word)):
        return []
    return [f"WordNet defines both “{read_as.example.second}” and “{best.word}” with “{word}”."]


def _wordings(best: RankedWord, swapped: Arrangement | None, question: GapQuestion) -> list[str]:
    example = swapped.example if swapped else question.whole_pair
    if not best.findings:
        return [f"No pattern of {example} joins it to “{(swapped or question).kept}”."]
    own = [each for each in best.findings if not each.borrowed]
    shares = f"It shares {'wordings' if own else 'only borrowed wordings'} with {example}."
    quoted = [(each.quote, each.pattern) for each in own or best.findings if each.quote]
    quoted.sort(key=lambda each: (each[0].count == 1, not readability(each[1])))
    quotes = [quote_in_words(quote) for quote, _ in quoted]
    if not quotes:
        return [shares]
    return [shares, f"The corpus says {'; '.join(quotes[:_PHRASES_IN_REASON])}."]


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
