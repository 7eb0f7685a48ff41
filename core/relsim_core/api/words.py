"""`Words`: similarity, neighbours and categories, by one of our models or a user's vectors."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import isnan
from numbers import Integral
from pathlib import Path

from relsim_core.analogy.completion.result import Completion
from relsim_core.analogy.counts.word_knowledge import UnknownWord
from relsim_core.analogy.solver import PairLike, as_pair
from relsim_core.api.results import ResultList
from relsim_core.api.warning import FilePath, warn, warning_of_files
from relsim_core.building.opening import knowledge_of
from relsim_core.errors import InputError
from relsim_core.evaluation.vector_completion import CANDIDATES, complete_by_vectors
from relsim_core.evidence.opening import BUNDLED, open_source
from relsim_core.storage.formats import Array
from relsim_core.symmetric.arithmetic import Arithmetic, arithmetic_named
from relsim_core.symmetric.categories.categorization import LabelledWord, categorize
from relsim_core.symmetric.categories.methods import CategoryAlgorithm
from relsim_core.symmetric.categories.seeds import Seeds
from relsim_core.symmetric.dense import DenseModel
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.symmetric.models import MODELS, WordModels
from relsim_core.symmetric.similarity import ScoredWord, SimilarityModel, Tuning
from relsim_core.text.gaps import parse_gap_question
from relsim_core.text.pairs import cased_term
from relsim_core.text.word_lists import parse_words


@dataclass(frozen=True)
class PairSimilarity:
    first: str
    second: str
    score: float | None
    antonymy: float | None
    """From 0 to 1, by the source's own model of opposites. Each is None for an unknown word."""


class Words:
    """`model` is the name of one of the app's, or a file of word2vec or GloVe vectors. `source` is
    "bundled" or the folder of an index or a pack. `parameters` may hold alpha, beta, gamma, N and
    patterns. The last three arguments are for a file, and work as the command's options do."""

    def __init__(
        self,
        model: FilePath = "default",
        source: FilePath = BUNDLED,
        *,
        parameters: Mapping[str, float | str] | None = None,
        limit: int | None = None,
        ignore_case: bool = False,
        encoding: str | None = None,
    ) -> None:
        self.name, self.source = str(model), str(source)
        self.parameters = {name: str(value) for name, value in (parameters or {}).items()}
        tuning = Tuning().changed(self.parameters)
        self.model: SimilarityModel
        if model in MODELS or not Path(model).exists():
            self.model = self.models.model(self.name, tuning)
        else:
            limit = limit and check_count("limit", limit)
            with warning_of_files(encoding):
                self.model = ImportedModel.read(Path(model), None, limit, ignore_case=ignore_case)

    def __repr__(self) -> str:
        return f"Words({self.name!r}, {self.source!r})"

    @cached_property
    def models(self) -> WordModels:
        return WordModels(knowledge_of(open_source(self.source)).lexicon)

    @property
    def imported(self) -> ImportedModel:
        if not isinstance(self.model, ImportedModel):
            raise InputError(f'This needs a file of vectors, as in Words("my.vec"), not {self!r}.')
        return self.model

    def similarity(self, first: PairLike, second: str | None = None) -> float | None:
        """Of two words, or of one pair. None if a word is unknown."""
        pair = as_pair(first if second is None else (first, second))  # type: ignore[arg-type]
        return _number(self.model.similarities([pair])[0])

    def similarities(self, pairs: Iterable[PairLike]) -> ResultList[PairSimilarity]:
        asked = list(map(as_pair, [pairs] if isinstance(pairs, str) else pairs))
        scores = zip(
            asked, self.model.similarities(asked), self.models.antonymy(asked), strict=True
        )
        found = (PairSimilarity(*pair.terms, _number(s), _number(a)) for pair, s, a in scores)
        return ResultList(found, f"Similarity by {self.name}")

    def neighbours(self, word: str, top: int = 10) -> ResultList[ScoredWord]:
        """The nearest first. An unknown word raises `InputError`."""
        self._row(term := self._term(word))
        found = self.model.neighbours(term, check_count("top", top))
        return ResultList(
            self.models.with_opposites(term, found), f"Nearest to “{term}” by {self.name}"
        )

    def vector(self, word: str) -> Array:
        """Of length 1."""
        if not isinstance(self.model, DenseModel | ImportedModel):
            raise InputError("Only default, bag-of-words, skip-gram and files have dense vectors.")
        if not (vector := self.model.vectors[self._row(self._term(word))]).any():
            raise InputError(f"“{word}” has no vector in {self.name}.")
        return vector.copy()

    def complete(
        self,
        question: str,
        method: Arithmetic = "3cosadd",
        top: int = CANDIDATES,
        *,
        allow_offensive: bool = False,
    ) -> Completion:
        """Fills the gap of "a:b :: c:?" by arithmetic on a file's vectors."""
        how = [parse_gap_question(question)], arithmetic_named(method), check_count("top", top)
        return next(complete_by_vectors(self.imported, *how, allow_offensive=allow_offensive))

    def categorize(
        self,
        yes: Iterable[str],
        no: Iterable[str] = (),
        words: Iterable[str] | None = None,
        *,
        method: str = CategoryAlgorithm.method,
        graph: str | None = None,
    ) -> ResultList[LabelledWord]:
        """Sorts `words`, or those near the seeds, by the source's own patterns and vectors."""
        if isinstance(self.model, ImportedModel):
            raise InputError("Sorting needs a source's patterns, so it takes no file of vectors.")
        seeds, algorithm = Seeds(_listed(yes), _listed(no)), CategoryAlgorithm.named(method, graph)
        asked = None if words is None else _listed(words)
        result = categorize(self.models.lexicon, seeds, asked, algorithm)
        warn(*result.notices)
        title = f"Words that score above {result.cut():.3f} belong."
        return ResultList(result.labelled_words(result.words), title, result.notices)

    def _term(self, word: str) -> str:
        term = cased_term(word)
        return term if isinstance(self.model, ImportedModel) else term.lower()

    def _row(self, term: str) -> int:
        if isinstance(self.model, ImportedModel):
            if (row := self.model.row(term)) is None:
                raise InputError(f"“{term}” is unknown to {self.model.name}.")
        elif (row := self.models.lexicon.entry(term)) is None:
            raise InputError(str(UnknownWord(term, self.models.lexicon.suggestions(term))))
        return row


def check_count(name: str, value: int) -> int:
    if not isinstance(value, Integral) or value < 1:
        raise InputError(f"`{name}` must be a whole number above 0, not {value!r}.")
    return int(value)


def _listed(words: Iterable[str]) -> tuple[str, ...]:
    """Text is read as words with commas between them, not as letters."""
    return tuple(parse_words(words, "the words") if isinstance(words, str) else words)


def _number(value: float) -> float | None:
    return None if isnan(value) else float(value)
