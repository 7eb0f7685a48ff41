"""`relsim evaluate similarity`, `evaluate antonyms` and `evaluate antonymy`."""

from dataclasses import asdict

import numpy as np

from relsim_core.cli.options import Arguments, refuse_teaching, set_values
from relsim_core.cli.output import print_records, print_summary, terminal_progress
from relsim_core.cli.word_knowledge import open_knowledge
from relsim_core.cli.word_models import open_models
from relsim_core.errors import InputError
from relsim_core.evaluation.similarity import (
    TALK_ANTONYMS,
    area_under_curve,
    deciles,
    evaluate_similarity,
)
from relsim_core.symmetric.antonymy import bundled_antonymy
from relsim_core.symmetric.models import MODELS
from relsim_core.symmetric.similarity import Tuning
from relsim_core.text.pair_lists import read_pairs, read_rated_pairs


def similarity(arguments: Arguments) -> None:
    refuse_teaching(arguments)
    rated = read_rated_pairs(arguments.file)
    models, model, tuning = open_models(arguments)
    fixed = set(map(Tuning.field, set_values(arguments)))
    used = MODELS[arguments.model].parameters if arguments.model in MODELS else ()
    with terminal_progress() as progress:
        score = evaluate_similarity(
            lambda each: models.model(arguments.model, each) if used else model,
            rated,
            tuning,
            [field for field in used if field not in fixed],
            abs(arguments.seed),
            progress,
        )
    summary = asdict(score)
    if not arguments.json:
        del summary["tuned"]
        summary["unknown_words"] = ", ".join(score.unknown_words) or "none"
        summary |= {f"  {tag}": rho for tag, rho in summary.pop("by_part_of_speech").items()}
    print_summary(summary, arguments.json)


def antonyms(arguments: Arguments) -> None:
    refuse_teaching(arguments)
    among = read_pairs(arguments.file)
    found = zip(
        TALK_ANTONYMS, deciles(open_models(arguments)[1], TALK_ANTONYMS, among), strict=True
    )
    records = [{"pair": list(p.terms) if arguments.json else p, "decile": n} for p, n in found]
    print_records(records, arguments.json, missing="unknown")


def antonymy(arguments: Arguments) -> None:
    refuse_teaching(arguments)
    rated = [each for file in arguments.files for each in read_rated_pairs(file)]
    if {each.rating for each in rated} != {0, 1}:
        raise InputError("The pairs must be rated 1 (antonyms) or 0 (synonyms), with some of each.")
    lexicon = open_knowledge(arguments).lexicon
    scores = bundled_antonymy().of_pairs(lexicon, [each.pair for each in rated])
    auc = area_under_curve(scores, np.array([each.rating == 1 for each in rated]))
    unknown = int(np.isnan(scores).sum())
    print_summary({"pairs": len(rated), "unknown": unknown, "auc": auc}, arguments.json)
