"""3CosAdd and 3CosMul give gensim's answers on the same vectors."""

from itertools import permutations

import numpy as np
import pytest

from relsim_core.evaluation.completion import evaluate_vectors
from relsim_core.evaluation.vector_completion import complete_by_vectors
from relsim_core.symmetric import arithmetic
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.symmetric.vector_files import write_vectors
from relsim_core.tasks.progress import Progress
from relsim_core.text.gap_files import read_gap_questions
from relsim_core.text.gaps import parse_gap_question

SECTIONS, PAIRS = 3, 8


@pytest.fixture
def planted(tmp_path):
    """Noisy offsets, so that some answers are missed, in vectors of unequal lengths."""
    chance, lines = np.random.default_rng(0), []
    vectors = chance.normal(size=(400, 12))
    for section in range(SECTIONS):
        rows, offset = (
            range(section * 2 * PAIRS, (section + 1) * 2 * PAIRS, 2),
            chance.normal(size=12),
        )
        for row in rows:
            vectors[row + 1] = vectors[row] + offset + 0.5 * chance.normal(size=12)
        lines.append(f": part{section}")
        lines += [f"w{a} w{a + 1} w{c} w{c + 1}" for a, c in permutations(rows, 2)]
        lines.append("w0 w1 w2 missing")
    (tmp_path / "questions.txt").write_text("\n".join(lines) + "\n")
    words = [f"w{n}" for n in range(380)] + [f"W{n}" for n in range(20)]
    scaled = vectors * chance.uniform(0.2, 5, (400, 1))
    write_vectors(tmp_path / "plain.bin", words[:380], scaled[:380], binary=True)
    write_vectors(tmp_path / "cased.bin", words[::-1], scaled[::-1], binary=True)
    return tmp_path


def gensims(path):
    keyed = pytest.importorskip("gensim.models").KeyedVectors
    return keyed.load_word2vec_format(str(path), binary=True)


@pytest.mark.filterwarnings("ignore:Call to deprecated")
@pytest.mark.parametrize("table_cells", [1, 5000, 1 << 25])
@pytest.mark.parametrize("method", ["3cosadd", "3cosmul"])
def test_the_top_ten_and_their_scores_are_gensims(planted, monkeypatch, method, table_cells):
    monkeypatch.setattr(arithmetic, "_TABLE_CELLS", table_cells)
    theirs, model = gensims(planted / "plain.bin"), ImportedModel.read(planted / "plain.bin")
    nearest = theirs.most_similar if method == "3cosadd" else theirs.most_similar_cosmul
    questions = read_gap_questions(planted / "questions.txt")
    for ours in complete_by_vectors(model, questions, method, 10):
        a, b, c, _ = ours.question.terms
        words, scores = zip(*nearest(positive=[b, c], negative=[a]), strict=True)
        assert tuple(each.word for each in ours.candidates) == words
        assert [each.score for each in ours.candidates] == pytest.approx(scores, rel=1e-4)


@pytest.mark.parametrize(("name", "ignore_case"), [("plain.bin", False), ("cased.bin", True)])
def test_the_questions_answered_right_are_gensims(planted, name, ignore_case):
    accuracy, sections = gensims(planted / name).evaluate_word_analogies(planted / "questions.txt")
    model = ImportedModel.read(planted / name, ignore_case=ignore_case)
    questions = read_gap_questions(planted / "questions.txt")
    score = evaluate_vectors(model, questions, "3cosadd", Progress())
    right = [(*e.question.terms[:3], *e.question.answers) for e in score.outcomes if e.rank == 1]
    assert right == [tuple(map(str.lower, each)) for each in sections[-1]["correct"]]
    assert 0.2 < score.answered_accuracy == accuracy < 0.9
    assert score.questions - score.answered == SECTIONS
    assert score.by_group == {
        each["section"]: len(each["correct"]) / (PAIRS * (PAIRS - 1) + 1) for each in sections[:-1]
    }


def test_an_evaluation_ranks_the_answer_where_the_list_of_candidates_has_it(planted):
    model = ImportedModel.read(planted / "plain.bin")
    questions = read_gap_questions(planted / "questions.txt")
    ranks = [e.rank for e in evaluate_vectors(model, questions, "3cosmul", Progress()).outcomes]
    assert ranks == [e.answer_rank for e in complete_by_vectors(model, questions, "3cosmul", 10)]
    assert len(set(ranks)) > 4


def test_the_gap_may_be_in_any_place(planted):
    model = ImportedModel.read(planted / "plain.bin")
    forms = "w0:w1 w2:?", "w1:w0 ?:w2", "w2:? w0:w1", "?:w2 w1:w0"
    found = complete_by_vectors(model, list(map(parse_gap_question, forms)))
    assert len({tuple(word.word for word in each.candidates) for each in found}) == 1
