import json
import pickle

import numpy as np
import pytest

from relsim_core import InputError, Pair, Solver
from relsim_core.analogy.relate.difference import compare_pairs
from relsim_core.analogy.relate.parallelogram import parallelogram
from relsim_core.analogy.relate.projection import flatten
from relsim_core.analogy.relate.relation_map import map_relations
from relsim_core.analogy.svm.loading import bundled_relation_models
from relsim_core.building.bridges.pair_models import fit_relatedness, index_inventory
from relsim_core.building.inventory import read_inventory
from relsim_core.cli import main
from relsim_core.relations.inventory_index import InventoryIndex, bundled_inventory_index
from relsim_core.tasks.progress import Progress
from relsim_core.text.lone_pair import lone_pair, parse_pair_list
from support.encoders import FakeEncoder


@pytest.fixture(scope="module")
def solver(solvers):
    return solvers["default"]


@pytest.fixture(scope="module")
def worked(worked_folder):
    return Solver(worked_folder / "index", parameters={"neighbours": 0})


def test_a_profile_is_plain_data_with_the_bridges_that_the_pair_has_as_a_stem(solver):
    profile = solver.relate("mason:stone")
    assert profile.bridges == solver.solve("mason:stone", "oar:boat").bridges
    assert pickle.loads(pickle.dumps(profile)) == profile
    assert np.linalg.norm(profile.vector) == pytest.approx(1)


def test_the_paper_preset_still_names_a_bridge(solvers):
    assert solvers["paper"].relate("kitten:cat").headline == "A kitten is a young cat."


def test_patterns_of_both_orders_keep_x_for_the_first_word(worked):
    counts = {each.pattern: each.count for each in worked.relate("cat:lion").patterns}
    assert counts == {"Y is a large X": 8}


def test_similar_pairs_keep_the_direction_and_repeat_no_word(solver):
    young_first, grown_first = (solver.relate(text).similar for text in ("puppy:dog", "dogs:puppy"))
    for similar in (young_first, grown_first):
        words = [word for each in similar for word in each.pair.terms]
        assert len({*words, "dog", "puppy"}) == 22
        assert [each.score for each in similar] == sorted((e.score for e in similar), reverse=True)
    young = {"kitten", "foal", "calf", "lamb", "piglet", "cub", "chick", "duckling", "gosling"}
    assert young & {each.pair.first for each in young_first}
    assert young & {each.pair.second for each in grown_first}
    assert not young & {each.pair.first for each in grown_first}


def test_the_index_holds_only_pairs_that_the_inventory_still_has():
    inventory = {e.bridge.name: {":".join(p.terms) for p in e.pairs} for e in read_inventory()}
    assert bundled_inventory_index().pairs.keys() == inventory.keys()
    for name, text in bundled_inventory_index().pairs.items():
        assert set(text.split("|")) <= inventory[name]


@pytest.mark.parametrize(
    "text", ["banana:democracy", "spoon:galaxy", "umbrella:algebra", "dog:dog"]
)
def test_an_unrelated_pair_is_told_that_no_bridge_fits(solver, text):
    profile = solver.relate(text)
    assert profile.headline.startswith("No bridge fits")
    assert profile.fitting_bridge is None


def test_a_misspelt_word_gets_suggestions_and_no_guess(solver):
    record = solver.relate("ostrch:bird").to_json(with_vector=True)
    assert record["suggestions"]["ostrch"][0] == "ostrich"
    assert (record["bridges"], record["similar"], record["vector"]) == ([], [], None)


def test_a_slip_that_the_corpus_has_gets_suggestions_too(solver):
    assert solver.relate("teh:word").unknown[0].suggestions[0] == "the"


def test_with_an_encoder_the_bridges_are_still_the_stems():
    solver = Solver(encoder=FakeEncoder())
    profile = solver.relate("kitten:cat")
    assert profile.bridges == solver.solve("kitten:cat", "oar:boat").bridges
    assert (profile.encoder, len(profile.similar), len(profile.vector)) == ("base", 10, 512)
    assert solver.relate("kiten:cat").fitting_bridge is None


def test_the_models_are_rebuilt_from_the_inventory(tmp_path):
    inventory, models = read_inventory()[:2], bundled_relation_models()
    index_inventory(inventory, models, Progress()).save(tmp_path / "index.npz")
    index = InventoryIndex.load(tmp_path / "index.npz")
    assert index.pairs == {name: bundled_inventory_index().pairs[name] for name in index.pairs}
    related = [pair for each in read_inventory()[::10] for pair in each.pairs[:2]]
    model = fit_relatedness(related, models.inputs, Progress())
    scores = [model.score(Pair("wheel", word), models.inputs) for word in ("car", "sorrow")]
    assert scores[0] > 0.5 > scores[1]


def test_a_tuple_or_a_list_serves_as_a_pair(solver):
    verdict = solver.solve(("puppy", "dog"), ["oar", "boat"], ("Kitten", "cat"))
    assert verdict.question.choices[verdict.pick] == Pair("kitten", "cat")
    assert solver.patterns(["oar", "boat"]) == solver.patterns("oar:boat")


@pytest.mark.parametrize("bad", [("a",), ("a", "b", "c"), ("a", 1), ["a:b", "c:d"], None, b"ab"])
def test_anything_else_is_refused_as_no_pair(solver, bad):
    with pytest.raises(InputError, match="is not a pair"):
        solver.relate(bad)


def test_a_bogus_encoder_is_refused_under_the_paper_preset_too():
    with pytest.raises(InputError, match="neither a folder nor"):
        Solver(preset="paper", encoder="huge")


def test_flattening_says_what_share_of_the_variance_it_keeps():
    axes = np.diag([3.0, 2.0, 1.0])
    places, kept = flatten(np.vstack([axes, -axes]))
    assert kept == pytest.approx((9 + 4) / (9 + 4 + 1))
    assert np.abs(places[:3]) == pytest.approx(axes[:, :2], abs=1e-9)


def test_the_map_puts_like_pairs_together_and_names_those_it_lacks(solver):
    pairs = [Pair(*text.split(":")) for text in ("puppy:dog", "hot:cold", "kitten:cat", "zzq:cat")]
    found = map_relations(pairs, solver.bridge_lookup())
    stem, unlike, like = (np.array([each.x, each.y]) for each in found.asked)
    assert np.linalg.norm(stem - like) < np.linalg.norm(stem - unlike)
    assert found.missing == (Pair("zzq", "cat"),)
    assert "contrast" in found.families


def test_a_pair_and_its_reverse_are_opposite_arrows(solver):
    pair = Pair("man", "king")
    shape = parallelogram(pair, pair.reversed(), solver.knowledge.lexicon)
    assert (shape.angle, shape.kept) == pytest.approx((180, 1), abs=0.1)
    with pytest.raises(InputError, match="“zzq” has no word vector"):
        parallelogram(pair, Pair("zzq", "cat"), solver.knowledge.lexicon)


def test_two_pairs_wordings_are_parted_into_shared_and_own(worked):
    both = worked.relate("ostrich:bird"), worked.relate("lion:cat")
    wordings = compare_pairs(*both, worked.bridge_lookup()).wordings
    assert {each.pattern: (each.own, each.holders) for each in wordings} == {
        "X is a large Y": ((6, 8), (True, True)),
        "X is a Y": ((6, 0), (True, False)),
    }


@pytest.mark.parametrize(
    "text",
    [
        "oar:boat",
        "oar : boat ::",
        "oar:boat ?:?",
        "?:? :: oar:boat",
        "Oar is to boat as __ is to __",
    ],
)
def test_a_lone_pair_is_read_with_or_without_gaps(text):
    assert lone_pair(text) == Pair("oar", "boat")


@pytest.mark.parametrize("text", ["oar", "oar:boat :: bee:?", "a:b :: c:d", "a:b\nc:d", "?:? ?:?"])
def test_a_question_is_no_lone_pair(text):
    assert lone_pair(text) is None


def test_pairs_on_a_line_may_have_commas_or_semicolons_between_them():
    assert parse_pair_list("a:b, c:d,") == parse_pair_list("a:b; c:d") == (Pair(*"ab"), Pair(*"cd"))


def test_the_command_prints_a_line_for_each_pair_of_a_file(tmp_path, capsys):
    (path := tmp_path / "pairs.csv").write_text("word 1,word 2\noar,boat\nkitten,cat\n")
    assert main(["relate", "--file", str(path), "--json", "--vector"]) == 0
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [each["pair"] for each in records] == [["oar", "boat"], ["kitten", "cat"]]
    assert {"bridges", "patterns", "sentences", "similar", "vector"} <= records[0].keys()
    assert "young domestic cat" in records[1]["definitions"]["kitten"]
    assert main(["relate"]) == main(["relate", "oar"]) == 2


@pytest.mark.parametrize("command", ["solve", "relate", "complete"])
def test_each_command_lists_similar_pairs_for_two_gaps(command, capsys):
    assert main([command, "oar:boat", "?:?", "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["similar"]) == 10
