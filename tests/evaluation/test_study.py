import csv

import numpy as np
import pytest
from scipy.stats import beta, fisher_exact

from relsim_core import InputError, Pair, Question, Solver, SourceError
from relsim_core.documents.benchmark_files import write_rows
from relsim_core.errors import CancelledError
from relsim_core.evaluation.benchmark.csv_rows import feature_rows, question_rows
from relsim_core.evaluation.benchmark.scorecard import MEAN, SVM, TYPES, Scorecard
from relsim_core.evaluation.benchmark.scoring import file_settings
from relsim_core.evaluation.benchmark.study import assign_folds, run_study
from relsim_core.evaluation.benchmark.versions import versions_of
from relsim_core.tasks.progress import Progress
from support.corpora import index_of, sentences_with
from support.plain_study import PlainStudy
from support.planted import narrow_grid, plant
from support.sources import Watched


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    return plant(tmp_path_factory.mktemp("planted"))


@pytest.fixture(scope="module")
def study(planted):
    return run_study(Solver(planted[0], "paper"), planted[1], folds=3, seed=5)


@pytest.fixture(scope="module")
def exported(study, tmp_path_factory):
    path = tmp_path_factory.mktemp("exported") / "features.csv"
    write_rows(path, feature_rows(study))
    return path


@pytest.fixture(scope="module")
def chosen(exported):
    return PlainStudy(exported).search()


def asked(*stems):
    return [Question(Pair(*stem.split(":")), (Pair("a", "b"), Pair("c", "d")), 0) for stem in stems]


def test_the_svm_finds_the_planted_relations_but_misses_some(study):
    assert 0.5 < study.scorecard.methods[SVM].value < 0.95
    assert study.scorecard.abstained


def test_the_figures_are_those_of_a_plain_script(study, exported, chosen):
    card, plain = study.scorecard, PlainStudy(exported)
    assert list(zip(card.study.costs, card.study.gammas, strict=True)) == chosen
    decisions = plain.decisions(chosen)
    assert plain.column("decision") == pytest.approx(decisions, abs=1e-4)
    scores = {name: plain.column(name) for name in TYPES}
    scores |= {SVM: decisions, MEAN: np.mean(list(scores.values()), axis=0)}
    credits = {name: plain.credits(values) for name, values in scores.items()}
    assert card.accuracy.value == pytest.approx(np.mean(credits[SVM] == 1))
    counts = {name: (round(c.sum()), len(c) - round(c.sum())) for name, c in credits.items()}
    for name, (right, wrong) in counts.items():
        assert card.methods[name].value == pytest.approx(credits[name].mean())
        interval = beta.ppf(0.025, right, wrong + 1), beta.ppf(0.975, right + 1, wrong)
        assert card.methods[name].ci95 == pytest.approx(interval)
        for other in counts:
            expected = fisher_exact([counts[name], counts[other]]).pvalue
            assert card.fisher[name][other] == pytest.approx(expected)


def test_the_groups_figures_are_those_of_a_plain_script(study, exported, chosen):
    card, plain = study.scorecard, PlainStudy(exported)
    for group, name in zip(TYPES, plain.names, strict=True):
        without = plain.decisions(chosen, [each for each in plain.names if each != name])
        assert card.without_group[group].value == pytest.approx(plain.credits(without).mean())
        alone = plain.decisions(chosen, [name])
        assert card.group_alone[group].value == pytest.approx(plain.credits(alone).mean())


def test_table_4s_figures_are_those_of_a_plain_script(study, exported, chosen):
    for version, rates in enumerate(study.scorecard.study.versions.values(), start=1):
        plain = PlainStudy(exported, version)
        assert rates[SVM].value == pytest.approx(plain.credits(plain.decisions(chosen)).mean())
        assert rates["T3"].value == pytest.approx(plain.credits(plain.column("T3")).mean())


def test_reversing_permutes_the_types_and_a_new_stem_changes_them(study):
    given, swapped, reverse, both = study.scorecard.study.versions.values()
    assert [reverse[name] for name in TYPES] == [given[name] for name in TYPES[4:] + TYPES[:4]]
    assert (reverse[SVM], both[SVM]) == (given[SVM], swapped[SVM])
    assert [swapped[name] for name in TYPES[:2]] != [given[name] for name in TYPES[2:4]]


def test_the_versions_are_the_papers():
    ab, cd, ef = Pair("a", "b"), Pair("c", "d"), Pair("e", "f")
    written = [
        " ".join("".join(pair.terms) for pair in (each.stem, *each.choices))
        for each in versions_of(Question(ab, (ef, cd), 1))
    ]
    assert written == ["ab ef cd", "cd ef ab", "ba fe dc", "dc fe ba"]


def test_the_exported_credits_average_to_the_figures(study, tmp_path):
    write_rows(tmp_path / "results.csv", question_rows(study))
    with (tmp_path / "results.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    card = study.scorecard
    expected = card.methods | {"right": card.accuracy, "without T2": card.without_group["T2"]}
    for name, rate in expected.items():
        assert np.mean([float(row[name]) for row in rows]) == pytest.approx(rate.value)


def test_t_is_counted_over_the_files_pairs_and_not_the_source(tmp_path):
    phrases = {"ant eats bee": 3, "cow eats doe": 2, "elk eats fox": 1}
    phrases |= {"ant sees bee": 3, "cow sees doe": 2, "gnu sees hen": 50}
    solver = Solver(index_of(sentences_with(phrases), tmp_path), "paper")
    question = Question(Pair("ant", "bee"), (Pair("cow", "doe"), Pair("fox", "elk")), 0)
    common = file_settings(solver, [question, question], Progress()).common_patterns
    assert common == {"X eats Y", "X Y"}
    assert "X sees Y" in [each.pattern for each in solver.patterns("ant:bee")]


def test_a_study_scores_with_the_files_patterns(planted, monkeypatch):
    narrow_grid(monkeypatch)
    index, questions = planted
    solver = Solver(index, "paper", parameters={"T": 25})
    few = run_study(solver, questions[:10], folds=2)
    alone = np.array([choice.symmetries for choice in solver.solve(questions[1]).choices])
    assert few.answers[1].scored.symmetries.sum() < alone.sum()
    departures = " ".join(few.scorecard.study.departures)
    for told in ("T=25 (the paper’s is 5)", "2 folds, not 10", "This file has 10", "occurrences"):
        assert told in departures


def test_a_stem_and_its_reverse_share_a_fold_and_the_seed_deals_them():
    questions = asked(*(f"x{n}:y{n}" for n in range(20)), "x3:y3", "y7:x7")
    folds = assign_folds(questions, 10, 0)
    assert (folds[20], folds[21]) == (folds[3], folds[7])
    assert np.bincount(folds[:20]).tolist() == [2] * 10
    assert folds.tolist() == assign_folds(questions, 10, 0).tolist()
    assert folds.tolist() != assign_folds(questions, 10, 1).tolist()


@pytest.mark.parametrize(
    ("stems", "folds", "message"),
    [
        (9, 10, "at least 10 different stems, and the file has 9. Use fewer folds"),
        (7, 2, "at least 8 different stems, and the file has 7. Use more folds"),
        (3, 10, "has 3. Add questions"),
        (20, 1, "at least 2 folds"),
        (3001, 10, "at most 3,000"),
    ],
)
def test_a_file_that_cannot_be_folded_is_refused(planted, stems, folds, message):
    questions = asked(*(f"x{n}:y{n}" for n in range(stems)))
    with pytest.raises(InputError, match=message):
        run_study(Solver(planted[0], "paper"), questions, folds=folds)


def test_the_smallest_file_runs_even_with_no_evidence(planted, monkeypatch):
    narrow_grid(monkeypatch)
    questions = asked(*(f"x{n}:y{n}" for n in range(5)))
    card = run_study(Solver(planted[0], "paper"), questions, folds=5).scorecard
    assert (card.accuracy.value, card.methods[SVM].value, card.abstained) == (0, 0.5, 5)


def test_a_failed_search_stops_a_study(planted):
    index, questions = planted

    def fail(method, query):
        if method == "count" and questions[2].stem.first in str(query):
            raise SourceError("The disk has gone.")

    with pytest.raises(SourceError, match=r"no SVM is fitted to missing counts\. The disk"):
        run_study(Solver(Watched(index, fail), "paper"), questions)


@pytest.mark.parametrize("stage", ["Counting", "Scoring", "Searching", "Fitting"])
def test_every_stage_can_be_cancelled(planted, stage, monkeypatch):
    narrow_grid(monkeypatch)
    labels = []

    def listen(step):
        labels.append(step.label)
        if step.label.startswith(stage):
            progress.cancel()

    progress = Progress(listen)
    with pytest.raises(CancelledError):
        run_study(Solver(planted[0], "paper"), planted[1][:10], progress, folds=2)
    assert [label.startswith(stage) for label in labels].index(True) == len(labels) - 1


def test_a_stored_scorecard_comes_back_whole(study):
    assert Scorecard.restored(study.scorecard.stored()) == study.scorecard


def test_a_damaged_or_later_scorecard_is_refused(study):
    stored = study.scorecard.stored()
    outcome = {**stored["outcomes"][0], "pick": 9}
    for damage in ({"methods": {}}, {"accuracy": "high"}, {"outcomes": [outcome]}):
        with pytest.raises(InputError, match="damaged"):
            Scorecard.restored(stored | damage)
    with pytest.raises(InputError, match="later release"):
        Scorecard.restored(stored | {"version": 2})
