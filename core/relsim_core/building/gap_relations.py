"""Relations drawn from WordNet's links. Unlike a written list, they give every right answer."""

import numpy as np

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.evaluation.bats import Rows
from relsim_core.symmetric.wordnet_links import WordNetLink, bundled_links
from relsim_core.text.pairs import Pair

_LINKS = (
    WordNetLink.SYNONYM,
    WordNetLink.SIMILAR,
    WordNetLink.ANTONYM,
    WordNetLink.HYPERNYM,
    WordNetLink.PART,
    WordNetLink.SUBSTANCE,
    WordNetLink.MEMBER,
)
_COMMONEST = 12_000
_STRONG = 0.55


def wordnet_relations() -> dict[str, Rows]:
    """A row's first pair is of two common words in their usual senses."""
    lexicon = bundled_knowledge().lexicon
    relations: dict[str, Rows] = {f"WordNet {link.name}": [] for link in _LINKS}
    for entry, word in enumerate(lexicon.words[:_COMMONEST]):
        linked, strengths = bundled_links().of(entry)
        for link, rows in zip(_LINKS, relations.values(), strict=True):
            usual = linked[(strengths[:, link] > _STRONG) & (linked < _COMMONEST)]
            if len(usual) and word.isalpha() and word.islower():
                answers = np.append(usual[0], linked[strengths[:, link] > 0])
                rows.append([Pair(word, lexicon.words[each]) for each in dict.fromkeys(answers)])
    return relations
