"""`relsim evaluate similarity`, `evaluate antonyms` and `evaluate antonymy`."""

from relsim_core.cli.options import Arguments, refuse_teaching, set_values
from relsim_core.cli.output import print_records, print_summary, terminal_progress, warn
from relsim_core.cli.vector_options import open_model_file
from relsim_core.cli.word_knowledge import open_knowledge
from relsim_core.cli.word_models import open_models
from relsim_core.evaluation.coverage import unknown_in_pairs
from relsim_core.evaluation.similarity import (
    TALK_ANTONYMS,
    deciles,
    evaluate_antonymy,
    evaluate_imported,
    evaluate_named_model,
)
from relsim_core.symmetric.models import WordModels
from relsim_core.text.pair_lists import read_pairs, read_ratings


def similarity(arguments: Arguments) -> None:
    refuse_teaching(arguments)
    ratings, seed = read_ratings(arguments.file, arguments.columns), abs(arguments.seed)
    if imported := open_model_file(arguments):
        score = evaluate_imported(imported, ratings, seed)
    else:
        models, given = WordModels(open_knowledge(arguments).lexicon), set_values(arguments)
        with terminal_progress() as progress:
            score = evaluate_named_model(models, arguments.model, ratings, given, seed, progress)
    if score.warning:
        warn(score.warning)
    summary = score.to_json()
    if not arguments.json:
        del summary["tuned"], summary["warning"]
        summary["unknown_words"] = ", ".join(score.unknown_words) or "none"
        summary |= {f"  {tag}": rho for tag, rho in summary.pop("by_part_of_speech").items()}
        summary = summary.pop("columns") | summary
    print_summary(summary, arguments.json)


def antonyms(arguments: Arguments) -> None:
    refuse_teaching(arguments)
    among, model = read_pairs(arguments.file), open_models(arguments)[1]
    if warning := unknown_in_pairs(model.similarities, among)[1]:
        warn(warning)
    found = zip(TALK_ANTONYMS, deciles(model, TALK_ANTONYMS, among), strict=True)
    records = [{"pair": list(p.terms) if arguments.json else p, "decile": n} for p, n in found]
    print_records(records, arguments.json, missing="unknown")


def antonymy(arguments: Arguments) -> None:
    refuse_teaching(arguments)
    rated = [each for f in arguments.files for each in read_ratings(f, arguments.columns).pairs]
    score = evaluate_antonymy(WordModels(open_knowledge(arguments).lexicon).antonymy, rated)
    if score.warning:
        warn(score.warning)
    summary = score.to_json()
    if not arguments.json:
        del summary["warning"]
    print_summary(summary, arguments.json)
