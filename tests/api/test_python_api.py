import json
import pickle
import subprocess
import sys

import numpy as np
import pytest

import relsim_core
from relsim_core import (
    InputError,
    Pair,
    Question,
    RelSimError,
    Solver,
    Words,
    build_index,
    evaluate_analogies,
    evaluate_antonymy,
    evaluate_categories,
    evaluate_completion,
    evaluate_similarity,
    to_frame,
)

FILES = {
    "v.vec": "man 1 0 0\nwoman 1 1 0\nking 0 0 1\nqueen 0 1 1\n<b>x -1 0 0\n",
    "gaps.txt": ": kin\nman woman king queen\nman woman queen emu\n",
    "ratings.csv": "word1,word2,score,mine\nking,queen,9,1\nman,king,1,9\n",
    "opposites.csv": "big,small,1\nbig,large,0\n",
    "kinds.csv": "metal,iron\nmetal,zinc\nmetal,tin\nfeeling,joy\nfeeling,fear\nfeeling,anger\n",
    "text.txt": "Cats and dogs sleep. Cats and mice do not.\n",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("api")
    for name, text in FILES.items():
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def solver():
    return Solver()


@pytest.fixture(scope="module")
def results(folder, solver):
    """Each with the number of rows that its table should have."""
    own = Words(folder / "v.vec")
    question = Question(Pair("man", "woman"), (Pair("king", "queen"), Pair("cow", "milk")), 0)
    profile = solver.relate(("puppy", "dog"), top=3)
    return {
        "verdict": (solver.solve(question), 2),
        "completion": (own.complete("man:woman :: king:?"), 2),
        "profile": (profile, len(profile.bridges)),
        "similarities": (own.similarities([("man", "king"), "man:emu"]), 2),
        "neighbours": (own.neighbours("man", 4), 4),
        "categories": (Words().categorize("iron, copper", ["joy"], ["zinc", "sorrow"]), 2),
        "scorecard": (evaluate_analogies([question], solver, vectors=own), 1),
        "gaps": (evaluate_completion(folder / "gaps.txt", own), 2),
        "ratings": (evaluate_similarity(folder / "ratings.csv", own), 1),
        "opposites": (evaluate_antonymy(folder / "opposites.csv"), 1),
        "kinds": (evaluate_categories(folder / "kinds.csv", seeds=[2, 4], draws=1), 2),
    }


def test_every_result_pickles_and_shows_as_html_with_words_kept_as_text(results):
    for name, (result, _) in results.items():
        copy = pickle.loads(pickle.dumps(result))
        assert copy == result, name
        assert "<table" in copy._repr_html_(), name
        if hasattr(result, "to_json"):
            json.dumps(result.to_json(), allow_nan=False)
    assert "&lt;b&gt;x" in results["neighbours"][0]._repr_html_()


def test_every_result_goes_into_a_table(results):
    pytest.importorskip("pandas")
    for name, (result, rows) in results.items():
        assert len(to_frame(result)) == rows, name
    verdicts = to_frame([results["verdict"][0]] * 2)
    assert verdicts["is_answer"].tolist() == [True, False, True, False]
    assert to_frame(results["categories"][0])["member"].tolist() == [True, False]
    assert to_frame(results["gaps"][0])["right"].tolist() == [1, 0]
    assert "f1" in to_frame(results["kinds"][0])


def test_without_pandas_the_message_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(RelSimError, match="pip install pandas"):
        to_frame([])


def test_a_file_of_vectors_gives_cosines(folder):
    words = Words(folder / "v.vec")
    assert words.similarity("man", "woman") == pytest.approx(0.5**0.5)
    assert words.similarity(("man", "emu")) is None
    assert words.vector("queen") == pytest.approx([0, 0.5**0.5, 0.5**0.5])


def test_a_bundled_vector_agrees_with_the_similarity():
    words = Words("skip-gram")
    cosine = words.vector("cup") @ words.vector("mug")
    assert cosine == pytest.approx(words.similarity("cup:mug"), abs=1e-5)


def test_a_pairs_vector_and_feature_row_are_arrays(solver):
    young, alike, other = map(solver.vector, ["puppy:dog", ("kitten", "cat"), "wheel:car"])
    assert np.linalg.norm(young) == pytest.approx(1)
    assert young @ alike > young @ other
    shown = solver.solve("puppy:dog", "kitten:cat").choices[0].features
    row = solver.features("puppy:dog", ("kitten", "cat"))
    assert list(solver.feature_names) == list(shown)
    np.testing.assert_array_equal(row, np.array(list(shown.values()), float))


def test_an_index_is_built_and_counted(folder, tmp_path):
    assert build_index(str(tmp_path / "index"), folder / "text.txt").sentences == 2
    assert Solver(tmp_path / "index").count("cats and *").value == 2


def test_columns_can_be_chosen_and_skipped_rows_are_warned_of(folder, tmp_path):
    vectors = folder / "v.vec"
    assert evaluate_similarity(folder / "ratings.csv", vectors, columns="mine").spearman < 0
    (tmp_path / "titled.csv").write_text("Our study\n" + FILES["ratings.csv"])
    with pytest.warns(UserWarning, match="Skipped line 1") as caught:
        assert evaluate_similarity(tmp_path / "titled.csv", vectors).spearman > 0
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Words("best"), "neither a file nor"),
        (lambda: Words().neighbours("carpentr"), "Did you mean “carpenter”"),
        (lambda: Words().neighbours("cup", 0), "above 0"),
        (lambda: Words().similarity("cup"), "not a pair"),
        (lambda: Words().complete("a:b :: c:?"), "needs a file of vectors"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_importing_the_solver_brings_in_none_of_the_rest():
    code = "import sys; from relsim_core import Solver; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "relsim_core" in loaded.split()
    assert not {"scipy", "pandas", "relsim_core.evaluation"} & {*loaded.split()}
    assert not hasattr(relsim_core, "misspelt")
