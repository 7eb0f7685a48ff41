"""An evaluation as rows for a spreadsheet. A missing value is None."""

from collections.abc import Iterator
from math import isnan

from relsim_core.evaluation.benchmark.answers import AnsweredQuestion, ScoredQuestion
from relsim_core.evaluation.benchmark.scorecard import TYPES
from relsim_core.evaluation.benchmark.summary import Evaluation, method_scores
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import choice_letter

Row = dict[str, str | float | None]


def question_rows(evaluation: Evaluation) -> Iterator[Row]:
    """A row a question, with the credit of each method: their means are the forced accuracies."""
    for number, answer in enumerate(evaluation.answers, start=1):
        outcome, question = answer.outcome, answer.outcome.question
        row: Row = {"question": number, "group": question.group, "fold": outcome.fold}
        row["stem"] = str(question.stem)
        for name, place in (("key", question.answer), ("pick", outcome.pick)):
            row[name] = None if place is None else choice_letter(place)
            row[f"{name} pair"] = None if place is None else str(question.choices[place])
        row |= {"right": int(outcome.is_right), "confidence": outcome.confidence}
        scores = method_scores(answer)
        scores |= {f"without {group}": values for group, values in answer.without_group.items()}
        scores |= {f"only {group}": values for group, values in answer.group_alone.items()}
        yield row | {name: answer.scored.credit(values) for name, values in scores.items()}


def feature_rows(evaluation: Evaluation) -> Iterator[Row]:
    """A row a choice, with all that the SVM was given. A study has all four versions."""
    given = [(answer.scored, answer.decisions) for answer in evaluation.answers]
    for version, decided in enumerate((given, *evaluation.transformed), start=1):
        both = zip(evaluation.answers, decided, strict=True)
        for number, (answer, (scored, decisions)) in enumerate(both, start=1):
            place: Row = {"version": version, "question": number, "fold": answer.outcome.fold}
            columns = _columns(evaluation, answer, scored, decisions)
            for choice, pair in enumerate(scored.question.choices):
                yield place | {
                    "stem": str(scored.question.stem),
                    "choice": choice_letter(choice),
                    "pair": str(pair),
                    "is key": int(choice == scored.question.answer),
                    **{name: _number(values[choice]) for name, values in columns.items()},
                }


def _columns(
    evaluation: Evaluation, answer: AnsweredQuestion, scored: ScoredQuestion, decisions: Array
) -> dict[str, Array]:
    # The baselines are measured on the questions as given, and are blank in the other versions.
    blank = 1.0 if scored is answer.scored else float("nan")
    names = [f"feature: {name}" for name in evaluation.features]
    return {
        "decision": decisions,
        **dict(zip(TYPES, scored.symmetries.T, strict=True)),
        **{name: values * blank for name, values in answer.baselines.items()},
        **dict(zip(names, scored.features.T, strict=True)),
    }


def _number(value: float) -> float | None:
    return None if isnan(value) else float(value)
