import numpy as np

from relsim_core import Pair
from relsim_core.analogy.completion.ranker import Ranker
from relsim_core.building.completion import RankingExample, fit_ranker, training_questions
from relsim_core.building.exclusions import ExcludedPairs
from relsim_core.evaluation.bats import draw_questions, read_bats
from relsim_core.tasks.progress import Progress


def test_the_ranker_learns_to_want_what_the_example_has(tmp_path):
    chance = np.random.default_rng(1)

    def example():
        wanted, had = chance.choice([-1.0, 1.0]), chance.normal(size=12)
        table = np.column_stack([np.full(12, wanted), had]).astype("f4")
        return RankingExample(["wanted", "had"], table, np.arange(12) == np.argmax(wanted * had))

    fit_ranker([example() for _ in range(150)], Progress()).save(tmp_path / "ranker.npz")
    ranker = Ranker.load(tmp_path / "ranker.npz")
    for wanted, best in ((1.0, 2), (-1.0, 0)):
        features = {"had": np.array([-2.0, 0.0, 2.0]), "wanted": np.full(3, wanted)}
        assert ranker.scores(features).argmax() == best


def test_no_held_out_pair_is_trained_on(tmp_path):
    (tmp_path / "e").mkdir()
    (tmp_path / "e/E01 [seen].txt").write_text("aa\tbb/zz\ncc\tdd\nee\tff\ngg\thh\nii\tjj\n")
    (tmp_path / "e/E02 [held].txt").write_text("ff\tyy/ee\nzz\taa\n")
    (tmp_path / "ratings").mkdir()
    (tmp_path / "ratings/GoldRatings-1a.txt").write_text('9 "zz:aa"\n8 "kk:ll"\n7 "mm:nn"\n')
    questions = training_questions(tmp_path, tmp_path, ExcludedPairs().plus([Pair("gg", "hh")]))
    used = {word for each in questions for word in (*each.terms, *each.answers)}
    assert used >= {"aa", "bb", "cc", "ii", "kk"}
    assert used.isdisjoint({"zz", "yy", "ee", "ff", "gg"})
    assert list(read_bats(tmp_path, held_out=True)) == ["E02 [held]"]


def test_drawn_questions_take_any_listed_answer_in_each_place():
    rows = [[Pair("a", "x"), Pair("a", "y")], [Pair("b", "y")]]
    questions = draw_questions("made up", rows, 40, seed=0)
    assert [each.place for each in questions[:4]] == [0, 1, 2, 3]
    assert {each.kept: each.answers for each in questions} == {
        "a": ("x", "y"),
        "b": ("y",),
        "x": ("a",),
        "y": ("a", "b"),
    }
