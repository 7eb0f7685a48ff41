"""Small corpora whose counts are known."""

import random

from relsim_core.evidence.index.build import build_index
from relsim_core.evidence.index.source import Index

WORKED_PHRASES = {
    "ostrich is a large bird": 6,
    "ostrich is a bird": 6,
    "lion is a large cat": 8,
    "lion is a large animal": 2,
    "tiger is a large cat": 8,
}


def sentences_with(phrases):
    """Each phrase so many times, among made-up words, so that no two sentences are the same."""
    chance = random.Random(0)

    def padding():
        return " ".join("".join(chance.choices("bdfgklmnprtv", k=7)) for _ in range(3))

    return [f"{padding()} {text} {padding()}." for text, n in phrases.items() for _ in range(n)]


def random_sentences(seed, words=("ant", "bee", "cow", "doe", "elk", ","), sentences=120):
    chance = random.Random(seed)
    return [chance.choices(words, k=chance.randint(1, 9)) for _ in range(sentences)]


def index_of(lines, folder, **options):
    folder.mkdir(exist_ok=True, parents=True)
    (folder / "text.txt").write_text("\n".join(lines), encoding="utf-8")
    build_index(folder / "index", [folder / "text.txt"], **options)
    return Index(folder / "index")
