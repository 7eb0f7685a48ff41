import pytest

from relsim_core import Pair, Solver, SourceError
from relsim_core.analogy.method.symmetries import SYMMETRIES
from relsim_core.errors import CancelledError
from relsim_core.evidence.index.source import Index
from relsim_core.tasks.progress import Progress
from support.corpora import index_of, sentences_with
from support.sources import Watched


@pytest.fixture(params=["index", "pack"])
def worked(request, worked_folder):
    return Solver(worked_folder / request.param, "paper")


def test_the_worked_example(worked):
    (choice,) = worked.solve("ostrich:bird", "lion:cat").choices
    assert choice.symmetries == pytest.approx([0.4, 0.25, 1, 1, 0, 0, 0, 0])
    assert choice.mean == pytest.approx(2.65 / 8)


def test_a_term_shows_the_four_counts_it_was_computed_from(worked):
    score = worked.solve("ostrich:bird", "lion:cat").choices[0].scores[0]
    term = score.terms()[0]
    counts = term.target_hits, term.slot_hits, term.given_hits, term.cooccurrences
    assert (term.pattern, [count.value for count in counts]) == ("X is a large Y", [8, 10, 6, 12])
    assert sum(each.value for each in score.terms()) == score.value


def test_a_term_leads_to_its_contexts(worked):
    score = worked.solve("ostrich:bird", "lion:cat").choices[0].scores[0]
    seen = {}
    for each in worked.occurrences(score, "X is a large Y"):
        assert f"{each.pair.first} is a large {each.pair.second}" in each.context.text
        seen[each.pair.first] = seen.get(each.pair.first, 0) + each.context.times
    assert seen == {"ostrich": 6, "lion": 8}


def test_a_pattern_made_by_skipping_leads_to_the_contexts_that_yield_it(worked):
    score = worked.solve("ostrich:bird", "lion:cat").choices[0].scores[0]
    found = worked.occurrences(score, "X a large Y")
    assert sum(each.context.times for each in found) == 6 + 8
    assert all(each.by_skipping for each in found)


@pytest.mark.parametrize(
    ("symmetry", "expected"),
    [
        (0, {"large": 10 / 10 / 2, "cat": 8 / 10 / 2, "animal": 2 / 10 / 2}),
        (1, {"lion": 0.25, "tiger": 0.25}),
    ],
)
def test_candidates_for_the_missing_word_are_scored_by_equation_5(worked, symmetry, expected):
    found = worked.candidates(SYMMETRIES[symmetry], Pair("ostrich", "bird"), Pair("lion", "cat"))
    assert {each.word: each.score for each in found} == pytest.approx(expected)
    assert [each.word for each in found] == list(expected)
    assert "X is a large Y" in found[1].patterns


def test_the_eight_types_are_the_papers():
    assert [each.form for each in SYMMETRIES] == [
        *("A:B :: C:?", "A:B :: ?:D", "C:D :: A:?", "C:D :: ?:B"),
        *("B:A :: D:?", "B:A :: ?:C", "D:C :: B:?", "D:C :: ?:A"),
    ]


def test_words_outside_the_pair_count_too(tmp_path):
    phrases = {"both cats and dogs": 6, "both salt and pepper": 6, "salt and vinegar": 6}
    solver = Solver(index_of(sentences_with(phrases), tmp_path), "paper")
    terms = solver.solve("cats:dogs", "salt:pepper").choices[0].scores[0].terms()
    assert {t.pattern: t.value for t in terms if t.value} == {"both X and Y": 1, "X and Y": 0.5}


@pytest.mark.parametrize("preset", ["paper", "default"])
def test_multi_word_terms_are_scored(tmp_path, preset):
    lines = sentences_with({"zub zab is sold in wug wig": 6, "fep fap is sold in dax": 6})
    verdict = Solver(index_of(lines, tmp_path), preset).solve("zub zab:wug wig", "fep fap:dax")
    assert verdict.choices[0].symmetries[:4] == [1, 1, 1, 1]
    assert not verdict.unknown


def test_no_query_is_sent_twice_and_the_papers_bound_holds(worked_folder):
    sent = []
    source = Watched(Index(worked_folder / "index"), lambda *search: sent.append(search))
    choices = "lion:cat", "tiger:cat", "lion:animal", "cat:lion", "bird:tiger"
    tally = Solver(source, "paper").solve("ostrich:bird", *choices).searches
    assert len(set(sent)) == len(sent) == tally.done <= 1064
    assert tally.shared > 0


@pytest.mark.parametrize("preset", ["paper", "default"])
def test_a_failed_query_leaves_null_what_depends_on_it_and_nothing_else(worked_folder, preset):
    def fail_for_tigers(method, asked):
        if method in ("count", "joins") and str(asked).lstrip("['").startswith("tiger"):
            raise SourceError("The disk is gone.")

    solver = Solver(Watched(Index(worked_folder / "index"), fail_for_tigers), preset)
    verdict = solver.solve("ostrich:bird", "lion:cat", "tiger:cat")
    whole, broken = verdict.choices
    assert None not in (whole.decision, *whole.symmetries)
    assert broken.symmetries == [None] * 4 + [0] * 4
    assert broken.decision is broken.mean is verdict.pick is None
    assert set(broken.contributions.values()) == {None}
    assert verdict.searches.failures == ("The disk is gone.",)
    assert "failed" in verdict.reason


def test_cancelling_stops_the_searches(worked_folder):
    sent, progress = [], Progress()
    source = Watched(Index(worked_folder / "index"), lambda *s: (sent.append(s), progress.cancel()))
    with pytest.raises(CancelledError):
        Solver(source, "paper").solve("ostrich:bird", "lion:cat", progress=progress)
    assert len(sent) == 1
