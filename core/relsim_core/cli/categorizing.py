"""`relsim categorize` and `relsim evaluate categories`."""

from dataclasses import asdict

from relsim_core.cli.options import Arguments, refuse_teaching
from relsim_core.cli.output import print_json, print_table, terminal_progress, warn
from relsim_core.cli.word_knowledge import open_knowledge
from relsim_core.documents.overwriting import check_outputs
from relsim_core.documents.word_lists import write_csv
from relsim_core.evaluation.categories import evaluate_categories, named_categories
from relsim_core.symmetric.categories.categorization import categorize
from relsim_core.symmetric.categories.methods import CategoryAlgorithm
from relsim_core.symmetric.categories.seeds import Seeds
from relsim_core.text.category_tables import read_category_table
from relsim_core.text.word_lists import parse_words, read_words

_MEMBER = {True: "yes", False: "no", None: "unlabelled"}
_VOTERS_SHOWN = 3


def sort_words(arguments: Arguments) -> None:
    check_outputs([arguments.out], [arguments.words, arguments.source])
    yes, no = (parse_words(",".join(vars(arguments)[s]), f"--{s}") for s in ("yes", "no"))
    words = read_words(arguments.words) if arguments.words else None
    lexicon = open_knowledge(arguments).lexicon
    result = categorize(lexicon, Seeds(tuple(yes), tuple(no)), words, _algorithm(arguments))
    for notice in result.notices:
        warn(notice)
    listed = result.labelled_words(result.words)
    if arguments.out:
        write_csv(arguments.out, listed)
    if arguments.json:
        for each in listed:
            record = {"word": each.word, "member": each.member, "score": each.score}
            record |= {"cut": result.cut(), "round": each.round, "seed": each.is_seed}
            votes = result.votes(each.word) if arguments.votes else None
            print_json(record if votes is None else {**record, "votes": list(map(asdict, votes))})
        return
    rows = []
    for each in listed:
        voters = [v.voter for v in result.votes(each.word) if (v.pull > 0) == each.member]
        reason = "seed" if each.is_seed else ", ".join(voters[:_VOTERS_SHOWN])
        score = "" if each.score is None else f"{each.score:.3f}"
        rows.append(
            (each.word, _MEMBER[each.member], score, reason if each.is_known else "unknown")
        )
    print_table(("word", "member", ">score", "chief voters"), rows)
    members = sum(each.member is True for each in listed)
    print(f"\n{members:,} of {len(listed):,} belong: those that score above {result.cut():.3f}.")


def evaluate(arguments: Arguments) -> None:
    refuse_teaching(arguments)
    table, algorithm = read_category_table(arguments.file, arguments.columns), _algorithm(arguments)
    names = named_categories(table, (arguments.categories or "").split(","))
    lexicon = open_knowledge(arguments).lexicon
    with terminal_progress() as progress:
        scores = evaluate_categories(
            lexicon,
            table,
            names,
            arguments.seeds,
            arguments.draws,
            algorithm,
            arguments.seed,
            progress,
        )
    scored = {score.seeds: score.by_category for score in scores}
    for count in arguments.seeds:
        if small := [name for name in names if name not in scored.get(count, {})]:
            warn(f"Too few words for {count} seeds, so left out: {', '.join(small)}.")
    if scores[0].warning:
        warn(scores[0].warning)
    if arguments.json:
        for score in scores:
            print_json({**score.to_json(), **asdict(algorithm), "draws": arguments.draws})
        return
    print(f"{scores[0].words:,} words, of which {scores[0].unknown:,} are unknown.\n")
    rows = [
        (score.seeds, name, *(f"{value:.3f}" for value in asdict(metrics).values()))
        for score in scores
        for name, metrics in [*score.by_category.items(), ("mean", score.mean)]
    ]
    headings = ">seeds", "category", ">accuracy", ">F1", ">precision", ">recall", ">unlabelled"
    print_table(headings, rows)


def _algorithm(arguments: Arguments) -> CategoryAlgorithm:
    return CategoryAlgorithm.named(arguments.method, arguments.graph)
