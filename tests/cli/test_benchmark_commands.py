import pytest

from support.planted import narrow_grid, plant

CONTRACT = {"questions", "accuracy", "forced_accuracy", "ci95", "abstained", "by_type"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    plant(folder := tmp_path_factory.mktemp("planted"), questions=10)
    return folder


@pytest.fixture
def run(relsim, folder, monkeypatch):
    narrow_grid(monkeypatch)
    return lambda *words: relsim(*words, "--source", folder / "index", "--preset", "paper")


@pytest.fixture
def evaluate(run, folder):
    return lambda *words: run("evaluate", "analogies", folder / "questions.jsonl", *words)


def test_one_pass_gives_every_comparison(evaluate):
    (found,) = evaluate("--json").records
    assert found.keys() >= CONTRACT
    assert found["baselines"].keys() == {"vector offset", "vector space model", "chance"}
    assert (found["chance"], found["study"]) == (0.25, None)
    assert found["without_group"].keys() == found["group_alone"].keys() == found["by_type"].keys()
    assert found["pattern_evidence"]["picks"] == 10 - found["abstained"]


def test_a_study_keeps_the_contracts_fields_and_exports(evaluate, tmp_path):
    files = "--export", tmp_path / "results.csv", "--features", tmp_path / "features.csv"
    (found,) = evaluate("--study", "--folds", 2, "--seed", 7, "--json", *files).records
    assert found.keys() >= CONTRACT
    study = found["study"]
    assert (study["folds"], study["seed"], len(study["versions"])) == (2, 7, 4)
    assert study["versions"]["1: as given"]["SVM"]["value"] == found["forced_accuracy"]
    lines = [len(path.read_bytes().splitlines()) for path in files[1::2]]
    assert lines == [1 + 10, 1 + 4 * 10 * 4]


def test_a_printed_study_marks_what_was_published_and_how_it_departs(evaluate):
    out = evaluate("--study", "--folds", 2).out
    assert out.index("not measured here") < out.index("49.2%")
    assert "2 folds, not 10" in out.partition("Departures from the paper")[2]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--folds", 3), "Add --study"),
        (("--study", "--folds", 11), "at least 11 different stems"),
        (("--study", "--seed", -1), "seed of 0 or more"),
        (("--study", "--svm", "mine.npz"), "takes no --svm"),
        (("--export", "no/such/folder.csv"), "a folder that exists"),
    ],
)
def test_bad_options_are_refused_before_the_run(evaluate, options, message):
    outcome = evaluate(*options)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_an_export_never_replaces_the_questions(evaluate, folder):
    outcome = evaluate("--export", folder / "questions.jsonl")
    assert (outcome.status, "named twice" in outcome.err) == (2, True)


def test_a_trained_svm_is_used_to_solve(run, folder, tmp_path):
    file, svm = ("--file", folder / "questions.jsonl"), tmp_path / "mine.npz"
    (trained,) = run("train", "svm", svm, *file, "--json").records
    assert (trained["questions"], trained["preset"]) == (10, "paper")
    own, bundled = (run("solve", *file, "--json", *more).records for more in (("--svm", svm), ()))
    assert own[0]["baseline"] != bundled[0]["baseline"]
    assert sum(each["pick"] == each["answer"] for each in own) >= 6
