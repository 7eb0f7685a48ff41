"""Any result as flat rows, for pandas, and as a table of HTML, for a notebook."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from html import escape
from itertools import islice
from typing import Any

from relsim_core.analogy.completion.result import Completion
from relsim_core.analogy.relate.profile import PairProfile
from relsim_core.analogy.verdict import Verdict
from relsim_core.errors import InputError
from relsim_core.evaluation.benchmark import findings
from relsim_core.evaluation.benchmark.scorecard import TYPES, QuestionResult, Scorecard
from relsim_core.evaluation.completion_score import CompletionScore, GapOutcome
from relsim_core.text.pairs import Pair

Record = dict[str, Any]
_ROWS_SHOWN = 60


def result_rows(result: object) -> Iterator[Record]:
    match result:
        case Verdict():
            yield from _choice_rows(result)
        case Completion():
            for rank, each in enumerate(result.candidates, 1):
                yield {"question": str(result.question), "rank": rank} | _flat(each)
        case PairProfile():
            for bridge in result.bridges:
                is_stated = bridge == result.fitting_bridge
                yield {"pair": str(result.pair), **bridge.to_json(), "fits": is_stated}
        case Scorecard() | CompletionScore():
            yield from result_rows(result.outcomes)
        case QuestionResult():
            stem, group = str(result.question.stem), result.question.group
            found = {"answer": result.question.answer, **_flat(result), "right": result.is_right}
            yield {"stem": stem, "group": group} | found
        case GapOutcome():
            yield result.row()
        case _ if is_dataclass(result):
            yield _flat(result)
        case Mapping():
            yield dict(result)
        case Iterable() if not isinstance(result, str | bytes):
            for item in result:
                yield from result_rows(item)
        case _:
            raise InputError(f"{result!r:.80} is not one of the app's results.")


def result_html(result: object, title: str = "", notes: Sequence[str] = ()) -> str:
    """An evaluation shows its figures, where `result_rows` gives its questions."""
    rows: Iterable[Record] = result_rows(result)
    match result:
        case Completion():
            title, notes = str(result.question), [result.reason, *map(str, result.unknown)]
            rows = ({"word": each.word, "score": each.score} for each in result.candidates)
        case PairProfile():
            title, notes = result.headline, [*map(str, result.unknown), *result.notes]
            notes += [f"“{each.text}” ({each.source})" for each in result.sentences[:2]]
            rows = ({"similar pair": each.pair, "score": each.score} for each in result.similar)
        case Scorecard():
            title = findings.headline(result)
            notes = [findings.conditions(result), result.warning, *result.cautions]
            rows = ({"method": k, "forced accuracy": v} for k, v in result.methods.items())
        case CompletionScore():
            title, notes = result.headline, [*result.notes, result.warning]
            rows = ({"section": name} | _flat(each) for name, each in result.groups.items())
        case _ if is_dataclass(result):
            rows = ({"": name, "value": value} for name, value in _flat(result).items())
    said = "".join(f"<p>{escape(note)}</p>" for note in notes if note)
    heading = f"<p><b>{escape(title)}</b></p>" if title else ""
    # The classes keep a notebook from typesetting a user's dollar signs.
    return f'<div class="tex2jax_ignore mathjax_ignore">{heading}{said}{_table(iter(rows))}</div>'


def _choice_rows(verdict: Verdict) -> Iterator[Record]:
    for place, choice in enumerate(verdict.choices):
        key = verdict.question.answer
        yield {
            "stem": str(verdict.question.stem),
            "choice": str(choice.pair),
            "is_pick": place == verdict.pick,
            "is_answer": None if key is None else place == key,
            "decision": choice.decision,
            "bridge_score": choice.bridge_score,
            "mean": choice.mean,
            **dict(zip(TYPES, choice.symmetries, strict=False)),
            **{f"from {group}": value for group, value in choice.contributions.items()},
        }


def _flat(result: Any) -> Record:
    """Its fields that fit a cell, and those of a part that is all figures."""
    row: Record = {}
    for name, value in ((each.name, getattr(result, each.name)) for each in fields(result)):
        if isinstance(value, str | int | float | None):
            row[name] = value
        elif isinstance(value, Pair):
            row[name] = str(value)
        elif is_dataclass(value) and all(isinstance(v, float) for v in vars(value).values()):
            row |= vars(value)
    return row


def _table(rows: Iterator[Record]) -> str:
    if not (shown := list(islice(rows, _ROWS_SHOWN))):
        return ""
    head = "".join(f"<th>{escape(name.replace('_', ' '))}</th>" for name in shown[0])
    body = "".join(f"<tr>{''.join(map(_cell, row.values()))}</tr>" for row in shown)
    rest = sum(1 for _ in rows)
    more = f"<p>And {rest:,} more rows.</p>" if rest else ""
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>{more}"


def _cell(value: object) -> str:
    text = f"{value:.3f}" if isinstance(value, float) else "" if value is None else str(value)
    return f"<td>{escape(text)}</td>"
