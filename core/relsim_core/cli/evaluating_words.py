"""`relsim evaluate similarity`, `evaluate antonyms` and `evaluate antonymy`."""

from dataclasses import asdict
from pathlib import Path

import numpy as np

from relsim_core.cli.options import Arguments, Commands, open_knowledge, set_values
from relsim_core.cli.output import print_records, print_summary, terminal_progress
from relsim_core.cli.words import add_model_option, open_models
from relsim_core.errors import InputError
from relsim_core.evidence.teaching import TEACHING
from relsim_core.symmetric.antonymy import bundled_antonymy
from relsim_core.symmetric.similarity import Tuning
from relsim_core.text.pair_lists import read_pairs, read_rated_pairs


def add_commands(kinds: Commands) -> None:
    parser = kinds.add("similarity", "Spearman's ρ against rated pairs", similarity)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--seed", type=int, default=0, help="for the ten splits")
    add_model_option(parser)
    parser = kinds.add("antonyms", "the talk's antonyms, as deciles of a file's pairs", antonyms)
    parser.add_argument("file", type=Path, metavar="FILE")
    add_model_option(parser)
    parser = kinds.add("antonymy", "AUC on pairs rated 1 (antonyms) or 0 (synonyms)", antonymy)
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")


def refuse_teaching(arguments: Arguments) -> None:
    if arguments.source == TEACHING:
        raise InputError("The teaching corpus is made up, so nothing is measured on it.")


def similarity(arguments: Arguments) -> None:
    from relsim_core.evaluation.similarity import evaluate_similarity
    from relsim_core.symmetric.models import MODELS

    refuse_teaching(arguments)
    rated = read_rated_pairs(arguments.file)
    models, model, tuning = open_models(arguments)
    fixed = set(map(Tuning.field, set_values(arguments)))
    heeded = MODELS[arguments.model].parameters if arguments.model in MODELS else ()
    with terminal_progress() as progress:
        score = evaluate_similarity(
            lambda each: models.model(arguments.model, each) if heeded else model,
            rated,
            tuning,
            [field for field in heeded if field not in fixed],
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
    from relsim_core.evaluation.similarity import TALK_ANTONYMS, deciles

    refuse_teaching(arguments)
    among = read_pairs(arguments.file)
    found = zip(
        TALK_ANTONYMS, deciles(open_models(arguments)[1], TALK_ANTONYMS, among), strict=True
    )
    records = [{"pair": list(p.terms) if arguments.json else p, "decile": n} for p, n in found]
    print_records(records, arguments.json, missing="unknown")


def antonymy(arguments: Arguments) -> None:
    from relsim_core.evaluation.similarity import area_under_curve

    refuse_teaching(arguments)
    rated = [each for file in arguments.files for each in read_rated_pairs(file)]
    if {each.rating for each in rated} != {0, 1}:
        raise InputError("The pairs must be rated 1 (antonyms) or 0 (synonyms), with some of each.")
    lexicon = open_knowledge(arguments).lexicon
    scores = bundled_antonymy().of_pairs(lexicon, [each.pair for each in rated])
    auc = area_under_curve(scores, np.array([each.rating == 1 for each in rated]))
    unknown = int(np.isnan(scores).sum())
    print_summary({"pairs": len(rated), "unknown": unknown, "auc": auc}, arguments.json)
