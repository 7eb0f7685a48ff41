import random

import pytest


def test_similarity_gives_a_line_a_pair_and_null_for_an_unknown_word(relsim):
    outcome = relsim("similarity", "big:large", "big:small", "big:lardge", "--json")
    alike, opposite, unknown = outcome.records
    assert alike["score"] > opposite["score"]
    assert alike["antonymy"] < 0.5 < opposite["antonymy"]
    assert unknown == {"pair": ["big", "lardge"], "score": None, "antonymy": None}
    assert outcome.status == 0
    assert "Did you mean “large”" in outcome.err


def test_a_parameter_changes_the_model_that_heeds_it(relsim):
    def score(*options):
        return relsim("similarity", "rich:poor", "--json", *options).records[0]["score"]

    plain = score("--model", "second-order")
    assert score("--model", "antonym", "--set", "beta=0") == plain
    assert score("--model", "antonym", "--set", "β=1") < plain
    assert score("--model", "second-order", "--set", "patterns=published") != plain


def test_exported_vectors_serve_as_a_model_again(relsim, worked_folder, tmp_path):
    source = "--source", worked_folder / "pack"
    assert relsim("vectors", "export", tmp_path / "v.bin", *source).status == 0
    own, imported = (
        relsim("neighbours", "lion", "--top", 3, "--model", model, "--json", *source).records
        for model in ("default", tmp_path / "v.bin")
    )
    assert len(own) == 3
    assert [e["score"] for e in imported] == pytest.approx([e["score"] for e in own], abs=1e-5)


def test_evaluate_similarity_on_a_file_of_vectors(relsim, tmp_path):
    (tmp_path / "v.txt").write_text("a 1 0\nb 4 1\nc 1 1\nd 0 1\n")
    (tmp_path / "r.csv").write_text("a,b,9\na,c,2\na,d,5\n")
    options = tmp_path / "r.csv", "--model", tmp_path / "v.txt"
    (score,) = relsim("evaluate", "similarity", *options, "--json").records
    assert (score["pairs"], score["unknown"], score["spearman"]) == (3, 0, pytest.approx(0.5))
    assert "spearman: 0.500" in relsim("evaluate", "similarity", *options).out


def test_discovery_and_the_models_work_on_a_users_own_text(relsim, tmp_path):
    chance = random.Random(0)
    kinds = [[f"{start}{end}" for end in "bdfgkmnp"] for start in ("zo", "vi", "qua", "xe")]
    lines = [" mit ".join(chance.sample(kind, 2)) for kind in kinds * 80]
    lines += [f"{chance.choice(kinds[0])} von {chance.choice(kinds[1])}" for _ in range(200)]
    (tmp_path / "text.txt").write_text("\n".join(lines))
    found = relsim("discover", tmp_path / "text.txt", "--json").records
    assert [each["pattern"] for each in found] == ["X mit Y"]

    relsim("index", "build", tmp_path / "index", tmp_path / "text.txt")
    source = "--source", tmp_path / "index", "--json"
    assert relsim("discover", *source).records == found
    first = relsim("neighbours", "zob", "--model", "second-order", "--top", 7, *source)
    assert {each["word"] for each in first.records} == set(kinds[0][1:])
    again = relsim("similarity", "zob:zod", "zob:xeb", *source)
    assert again.records[0]["score"] > again.records[1]["score"]
    assert first.err and not again.err  # The second run finds the first's work in the cache.


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["similarity"], "either pairs"),
        (["similarity", "a:b", "--model", "best"], "neither a file nor one of"),
        (["similarity", "a:b", "--set", "gamma=2"], "from 0 to 1"),
        (["similarity", "a:b", "--set", "alpha=nan"], "from 0 to 100"),
        (["similarity", "a:b", "--set", "L=4"], "not one of alpha"),
        (["neighbours", "carpentr", "--model", "joint"], "Did you mean “carpenter”"),
        (["vectors", "export", "out", "--model", "first-order"], "dense vectors"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(relsim, arguments, cause):
    outcome = relsim(*arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err
