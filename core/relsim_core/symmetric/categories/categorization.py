"""Sorting a list of words, and the result that the command and the window both show."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from relsim_core.errors import InputError
from relsim_core.symmetric.categories.candidates import propose_words
from relsim_core.symmetric.categories.methods import CategoryAlgorithm
from relsim_core.symmetric.categories.nodes import Nodes, read_nodes
from relsim_core.symmetric.categories.propagation import NO, UNLABELLED, YES, Propagation
from relsim_core.symmetric.categories.running import propagate, word_graph
from relsim_core.symmetric.categories.seeds import Seeds, check_seeds, quoted, unconnected_seeds
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import clean_term
from relsim_core.text.word_lists import MAX_WORDS

_MEMBER = {YES: True, NO: False, UNLABELLED: None}


@dataclass(frozen=True)
class LabelledWord:
    """A word's label and score after some round."""

    word: str
    member: bool | None
    score: float | None
    """Above the round's cut, the word belongs. A seed's is never on the wrong side."""
    round: int | None
    """Since which round it has had this label: 0 for a seed."""
    is_seed: bool
    is_known: bool


@dataclass(frozen=True)
class Vote:
    voter: str
    weight: float
    said: float
    """A word's score is the sum of weight × said."""
    pull: float
    """weight × (said − cut). A word's pulls add up to its score less the cut."""


@dataclass(frozen=True)
class Categorization:
    """Wherever a round is asked for, −1 is the last."""

    words: tuple[str, ...]
    seeds: Seeds
    algorithm: CategoryAlgorithm
    notices: tuple[str, ...]
    nodes: Nodes
    graph: sparse.csr_array
    propagation: Propagation

    @property
    def last_round(self) -> int:
        return len(self.propagation.rounds) - 1

    @property
    def terms(self) -> tuple[str, ...]:
        """The seeds and the words, each once."""
        return tuple(dict.fromkeys(self.seeds.terms + self.words))

    def cut(self, round_: int = -1) -> float:
        return self.propagation.rounds[round_].cut

    def has_graph_of(self, other: "Categorization") -> bool:
        return self.algorithm.graph == other.algorithm.graph and set(self.terms) == set(other.terms)

    def ranking(self) -> list[LabelledWord]:
        """The seeds and the words, from the surest member down, and the unlabelled last."""

        def place(each: LabelledWord) -> tuple[int, int, float]:
            side = [True, False, None].index(each.member)
            seed_place = -1 if each.member else 1
            return side, seed_place if each.is_seed else 0, -(each.score or 0)

        return sorted(self.labelled_words(self.terms), key=place)

    def label_counts(self, round_: int = -1) -> Counter[bool | None]:
        """How many words have each label, seeds apart."""
        labels, numbers = self.propagation.rounds[round_].labels.tolist(), self.nodes.numbers
        given = self.propagation.rounds[0].labels.tolist()
        return Counter(
            _MEMBER[labels[numbers[term]]] if term in numbers else None
            for term in set(self.words).difference(self.seeds.terms)
            if term not in numbers or not given[numbers[term]]
        )

    def forms(self, term: str) -> tuple[str, ...]:
        """This term, then the others that read as the same word."""
        node, numbers = self.nodes.numbers.get(term), self.nodes.numbers
        return term, *(other for other in numbers if numbers[other] == node and other != term)

    def labelled_words(self, terms: Sequence[str], round_: int = -1) -> list[LabelledWord]:
        rounds = self.propagation.rounds[: round_ % len(self.propagation.rounds) + 1]
        seeds, now = rounds[0].labels, rounds[-1]
        since = np.zeros(len(seeds), int)
        for number, each in enumerate(rounds):
            since[each.labels != now.labels] = number + 1
        # A seed's label is given, so it ranks at its own end of the scale whatever it was voted.
        voted = now.scores[(seeds == UNLABELLED) & (now.labels != UNLABELLED)]
        ends = voted.max(initial=max(1.0, 2 * now.cut)), voted.min(initial=-1.0)
        scores = np.select([seeds == YES, seeds == NO], ends, now.scores)

        def labelled(term: str) -> LabelledWord:
            if (node := self.nodes.numbers.get(term)) is None:
                given = self.seeds.given(term)
                is_seed = given is not None
                return LabelledWord(term, given, None, 0 if is_seed else None, is_seed, False)
            if (member := _MEMBER[now.labels[node]]) is None:
                return LabelledWord(term, None, None, None, False, True)
            return LabelledWord(
                term, member, float(scores[node]), int(since[node]), bool(seeds[node]), True
            )

        return [labelled(term) for term in terms]

    def votes(self, term: str, round_: int = -1) -> list[Vote]:
        """What a word's score in that round was computed from, the strongest pull first."""
        node, now = self.nodes.numbers.get(term), self.propagation.rounds[round_]
        if node is None or self.propagation.rounds[0].labels[node] or not now.labels[node]:
            return []
        weights = self.propagation.weights
        row = slice(*weights.indptr[node : node + 2])
        voters, senses = weights.indices[row], self.nodes.senses
        received = zip(voters, weights.data[row].tolist(), now.values[voters].tolist(), strict=True)
        votes = [
            Vote(senses[voter].term, weight, said, weight * (said - now.cut))
            for voter, weight, said in received
        ]
        return sorted(votes, key=lambda vote: -abs(vote.pull))


def categorize(
    lexicon: Lexicon,
    seeds: Seeds,
    words: Sequence[str] | None = None,
    algorithm: CategoryAlgorithm | None = None,
    progress: Progress | None = None,
) -> Categorization:
    """Without `words`, sorts words of the vocabulary that lie near the seeds."""
    algorithm, progress = algorithm or CategoryAlgorithm(), progress or Progress()
    seeds = Seeds(tuple(map(clean_term, seeds.yes)), tuple(map(clean_term, seeds.no)))
    notices = check_seeds(lexicon, seeds, algorithm.needs_both_labels)
    if words is None:
        words = propose_words(lexicon, seeds, progress)
        if not words:
            notices.append("No words lie near these seeds. Give a list of words to sort.")
    if len(words) > MAX_WORDS:
        raise InputError(f"There are {len(words):,} words; the limit is {MAX_WORDS:,}.")
    terms = tuple(map(clean_term, words))
    nodes = read_nodes(lexicon, seeds.terms + terms)
    graph = word_graph(algorithm.graph, lexicon, nodes, progress)
    propagation = propagate(algorithm.method, graph, seeds.labels(nodes), progress)
    if unconnected := unconnected_seeds(seeds, nodes, graph):
        notices.append(f"No label spreads from {quoted(unconnected)}: not connected to the words.")
    free = [term for term in dict.fromkeys(terms) if seeds.given(term) is None]
    if unknown := [term for term in free if term not in nodes.numbers]:
        notices.append(f"Unknown, so left unlabelled: {quoted(unknown)}.")
    if far := [t for t in free if t in nodes.numbers and not propagation.labels[nodes.numbers[t]]]:
        notices.append(f"Reached by no label, so left unlabelled: {quoted(far)}.")
    return Categorization(terms, seeds, algorithm, tuple(notices), nodes, graph, propagation)
