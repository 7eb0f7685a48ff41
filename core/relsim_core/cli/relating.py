"""`relsim relate`."""

from collections.abc import Sequence

from relsim_core.analogy.relate.patterns import own_count
from relsim_core.analogy.relate.profile import PairProfile
from relsim_core.analogy.solver import SIMILAR_PAIRS
from relsim_core.cli.options import Arguments, open_solver
from relsim_core.cli.output import print_json, print_table, warn
from relsim_core.errors import InputError, SourceError
from relsim_core.text.lone_pair import pair_beside_gaps
from relsim_core.text.notation import parse_pair
from relsim_core.text.pair_lists import read_pairs
from relsim_core.text.pairs import Pair

_TABLE_PATTERNS, _TABLE_SENSES, _TABLE_SENTENCES = 12, 2, 3


def relate(arguments: Arguments) -> None:
    if bool(arguments.file) == bool(arguments.pairs):
        raise InputError("Give either pairs, as in ostrich:bird, or --file.")
    if arguments.file:
        _print_profiles(read_pairs(arguments.file), arguments)
    elif pair := pair_beside_gaps(" ".join(arguments.pairs)):
        print_similar(pair, arguments, arguments.top)
    else:
        _print_profiles([parse_pair(each) for each in arguments.pairs], arguments)


def print_similar(pair: Pair, arguments: Arguments, top: int | None = None) -> None:
    """The answer to `a:b :: ?:?`. Its JSON is that of `relate`."""
    profile = open_solver(arguments).relate(pair, top=top or SIMILAR_PAIRS)
    if arguments.json:
        print_json(profile.to_json())
    else:
        print(f"{pair} :: ? : ?", profile.headline, sep="\n")
        _print_similar(profile)
    for unknown in profile.unknown:
        warn(unknown)
    if profile.searches.failures:
        raise SourceError(profile.searches.failures[0])


def _print_profiles(pairs: Sequence[Pair], arguments: Arguments) -> None:
    solver = open_solver(arguments)
    failures: list[str] = []
    for number, pair in enumerate(pairs):
        profile = solver.relate(pair, top=arguments.top or SIMILAR_PAIRS)
        failures += profile.searches.failures
        if arguments.json:
            print_json(profile.to_json(with_vector=arguments.vector))
            for unknown in profile.unknown:
                warn(unknown)
        else:
            print(end="\n" if number else "")
            _print_profile(profile)
            if arguments.vector and profile.vector:
                print("\nvector:", *(f"{number:.4f}" for number in profile.vector))
    if failures:
        raise SourceError(failures[0])


def _print_profile(profile: PairProfile) -> None:
    print(profile.pair, profile.headline, *profile.unknown, *profile.notes, "", sep="\n")
    for word, senses in zip(profile.words, profile.definitions, strict=True):
        for sense in senses[:_TABLE_SENSES]:
            print(f"{word.term} ({sense.part_of_speech}): {sense.text}")
        if word.neighbours:
            print(f"  SP neighbours: {', '.join(each.word for each in word.neighbours)}")
    print()
    for sentence in profile.sentences[:_TABLE_SENTENCES]:
        print(f"“{sentence.text}” ({sentence.source})")
    if not profile.sentences:
        print(profile.why_no_sentence)
    if profile.bridges:
        print()
        _print_bridges(profile)
    if profile.patterns:
        shown = profile.patterns[:_TABLE_PATTERNS]
        first, second = profile.pair.terms
        print(f"\nX = {first}, Y = {second}; {len(shown)} of {len(profile.patterns)} patterns")
        rows = [
            (each.pattern, f"{own_count(each):,}", f"{each.borrowed_count:.2f}") for each in shown
        ]
        print_table(("pattern", ">own count", ">borrowed"), rows)
    _print_similar(profile)


def _print_similar(profile: PairProfile) -> None:
    if profile.similar:
        print()
        rows = [(str(each.pair), f"{each.score:.2f}", each.sentence) for each in profile.similar]
        print_table(("similar pair", ">score", "its bridge"), rows)
        if not profile.fitting_bridge:
            print("No bridge fits the pair, so these are only guesses.")


def _print_bridges(profile: PairProfile) -> None:
    rows = [
        (
            each.sentence if each is profile.fitting_bridge else f"{each.sentence[:-1]}?",
            f"{each.weight:.2f}",
            f"{each.fit:.2f}",
        )
        for each in profile.bridges
    ]
    print_table(("bridge (? may not be true)", ">weight", ">fit"), rows)
