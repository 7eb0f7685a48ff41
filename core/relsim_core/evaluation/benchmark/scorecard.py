"""What a benchmark found: the one object that the page and the command both show."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any, TypeVar

import msgspec

from relsim_core.analogy.method.symmetries import SYMMETRIES
from relsim_core.errors import InputError
from relsim_core.evaluation.benchmark.published import PUBLISHED
from relsim_core.text.pairs import Question

SVM, MEAN, CHANCE = "SVM", "mean of the eight", "chance"
VECTOR_SPACE, OFFSET, ENCODER = "vector space model", "vector offset", "encoder alone"
TYPES = tuple(each.name for each in SYMMETRIES)
OWN_OFFSET, OWN_ADD, OWN_MUL = (f"your vectors: {way}" for way in ("offset", "3CosAdd", "3CosMul"))
OWN_VECTORS = OWN_OFFSET, OWN_ADD, OWN_MUL
BASELINES = *OWN_VECTORS, ENCODER, OFFSET, VECTOR_SPACE, CHANCE
PAPER_FOLDS = 10
_VERSION = 1
_Results = TypeVar("_Results")


@dataclass(frozen=True)
class Rate:
    """A share from 0 to 1, with its exact binomial interval."""

    value: float
    ci95: tuple[float, float]

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.ci95[0]:.1%} to {self.ci95[1]:.1%})"


@dataclass(frozen=True)
class ConfidenceBin:
    """The picks whose confidence was at least `low` and under `high`."""

    low: float
    high: float
    picks: int
    stated: float
    """Their mean confidence."""
    right: Rate

    @property
    def span(self) -> str:
        return f"{self.low * 100:.0f} to {self.high:.0%}"


@dataclass(frozen=True)
class Reliability:
    bins: tuple[ConfidenceBin, ...]
    """Those that hold a pick."""
    near_80: ConfidenceBin | None
    """The picks stated at 75 to 85%."""
    calibration_error: float | None
    """The mean gap, over picks, between their bin's confidence and its hit rate."""


@dataclass(frozen=True)
class PatternEvidence:
    """Counts of picks."""

    picks: int
    shared: int
    """The pick shares a pattern with the stem."""
    favoured: int
    """The groups made of patterns add more to the pick than to the runner-up."""
    ranked_first: int
    """The mean of the eight scores, alone, makes the same pick."""


@dataclass(frozen=True)
class Study:
    folds: int
    seed: int
    costs: tuple[float, ...]
    gammas: tuple[float, ...]
    """With `costs`, what the search chose in each fold."""
    versions: dict[str, dict[str, Rate]]
    """Table 4's four data sets: the forced accuracy of the SVM, the mean and each type."""
    departures: tuple[str, ...]
    """How the study differs from the paper's."""


@dataclass(frozen=True)
class QuestionResult:
    question: Question
    pick: int | None
    confidence: float | None
    fold: int | None

    def __post_init__(self) -> None:
        if self.question.answer is None or not 0 <= (self.pick or 0) < len(self.question.choices):
            raise InputError(f"The result for {self.question.stem} does not fit its question.")

    @property
    def is_right(self) -> bool:
        return self.pick == self.question.answer


@dataclass(frozen=True)
class VectorCoverage:
    name: str
    answered: int
    """The questions all of whose words the user's vectors know."""


@dataclass(frozen=True)
class GroupResult:
    questions: int
    accuracy: float


@dataclass(frozen=True)
class Scorecard:
    """Every rate but `accuracy` is forced: a tie among k choices with the key counts as 1/k."""

    source: str
    preset: str
    encoder: str
    accuracy: Rate
    """No pick counts as wrong."""
    methods: dict[str, Rate]
    fisher: dict[str, dict[str, float]]
    """The two-sided p-value for each two methods."""
    without_group: dict[str, Rate]
    group_alone: dict[str, Rate]
    pattern_evidence: PatternEvidence
    reliability: Reliability
    study: Study | None
    failures: tuple[str, ...]
    """A message for each question that met a failed search."""
    outcomes: tuple[QuestionResult, ...]
    vectors: VectorCoverage | None = None
    cautions: tuple[str, ...] = ()
    """That most words are unknown, to the solver or to the user's vectors."""

    def __post_init__(self) -> None:
        tables = [self.methods, *(self.study.versions.values() if self.study else ())]
        if not (
            all(table.keys() >= {SVM, MEAN, *TYPES} for table in tables)
            and CHANCE in self.methods
            and self.without_group.keys() == self.group_alone.keys()
            and all(row.keys() == self.fisher.keys() for row in self.fisher.values())
        ):
            raise InputError("Some of the benchmark's figures are missing.")

    @property
    def abstained(self) -> int:
        return sum(outcome.pick is None for outcome in self.outcomes)

    @property
    def groups(self) -> dict[str, GroupResult]:
        """For each group that the file names, such as a level."""
        right: dict[str, list[bool]] = {}
        for outcome in self.outcomes:
            if outcome.question.group:
                right.setdefault(outcome.question.group, []).append(outcome.is_right)
        return {name: GroupResult(len(each), fmean(each)) for name, each in right.items()}

    @property
    def warning(self) -> str:
        if not self.failures:
            return ""
        return (
            f"A search failed on {len(self.failures):,} of {len(self.outcomes):,} questions. What "
            f"depends on it counts as wrong, so the figures are too low. {self.failures[0]}"
        )

    def __repr__(self) -> str:
        return f"<Scorecard: {self.accuracy} of {len(self.outcomes):,} questions right>"

    def to_json(self) -> dict[str, Any]:
        fields = msgspec.to_builtins(self)
        del fields["outcomes"], fields["failures"]
        values = {name: rate.value for name, rate in self.methods.items()}
        return fields | {
            "questions": len(self.outcomes),
            "accuracy": self.accuracy.value,
            "ci95": self.accuracy.ci95,
            "forced_accuracy": values[SVM],
            "abstained": self.abstained,
            "failed": len(self.failures),
            "by_type": {name: values[name] for name in TYPES},
            "by_group": {name: group.accuracy for name, group in self.groups.items()},
            "mean_baseline": values[MEAN],
            "chance": values[CHANCE],
            "baselines": {name: values[name] for name in BASELINES if name in values},
            "published_on_sat": msgspec.to_builtins(PUBLISHED),
            "picks": [outcome.pick for outcome in self.outcomes],
        }

    def stored(self) -> dict[str, Any]:
        """All of it as plain JSON values, for `restored`."""
        return {"version": _VERSION, **msgspec.json.decode(msgspec.json.encode(self))}

    @staticmethod
    def restored(stored: object) -> "Scorecard":
        return restored_results(stored, Scorecard, _VERSION)


def restored_results(stored: object, kind: type[_Results], version: int) -> _Results:
    if isinstance(stored, dict) and stored.get("version", version) != version:
        raise InputError("These results are from a later release. Update RelSim Explorer.")
    try:
        return msgspec.convert(stored, kind)
    except (msgspec.ValidationError, InputError) as error:
        raise InputError(f"The saved results are damaged: {error}") from None
