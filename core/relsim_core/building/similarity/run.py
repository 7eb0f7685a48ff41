"""Making and saving the default model and the WordNet links."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from relsim_core.building.exclusions import ExcludedPairs
from relsim_core.building.similarity.constraints import gather_constraints
from relsim_core.building.similarity.descriptions import Encode, starting_vectors
from relsim_core.building.similarity.fitting import similarity_vectors
from relsim_core.building.similarity.links import LinkFinder
from relsim_core.building.similarity.senses import Senses, common_senses, part_shares, sense_shares
from relsim_core.building.wordnet import WordNet
from relsim_core.evidence.pack.table import CountTable
from relsim_core.symmetric.default_model import NO_PART, PARTS_FILE
from relsim_core.symmetric.lexicon import SIMILARITY_VECTORS, Lexicon
from relsim_core.symmetric.vectors import Vectors
from relsim_core.symmetric.wordnet_links import LINKS_FILE


@dataclass(frozen=True)
class SimilaritySummary:
    links: int
    synonyms: int
    antonyms: int


def train_similarity(
    out: Path, lexicon: Lexicon, wordnet: WordNet, excluded: ExcludedPairs, encode: Encode
) -> SimilaritySummary:
    shares = sense_shares(lexicon, wordnet)
    links = LinkFinder(lexicon, wordnet, shares).cells()
    start = starting_vectors(lexicon, wordnet, list(map(common_senses, shares)), encode)
    constraints = gather_constraints(lexicon, links, excluded)
    vectors = similarity_vectors(start, lexicon.attested_size, constraints)
    out.mkdir(parents=True, exist_ok=True)
    CountTable.write(out, LINKS_FILE, links)
    Vectors.write(out, SIMILARITY_VECTORS, vectors)
    np.save(out / PARTS_FILE, np.array(list(map(_usual_part, shares)), np.uint8))
    pairs = (
        int(each.count_nonzero()) // 2 for each in (constraints.synonyms, constraints.antonyms)
    )
    return SimilaritySummary(len(links.row), *pairs)


def _usual_part(senses: Senses) -> int:
    return int(np.argmax(part_shares(senses))) if senses else NO_PART
