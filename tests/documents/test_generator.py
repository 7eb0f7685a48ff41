from collections import Counter
from statistics import median

import pytest

from relsim_core import InputError
from relsim_core.building.inventory import read_inventory
from relsim_core.documents.practice.bridge_choice import BridgeChooser
from relsim_core.documents.practice.bridge_lists import bridge_lists
from relsim_core.documents.practice.generator import generate_questions, review_questions
from relsim_core.documents.practice.pool import bundled_pool
from relsim_core.tasks.progress import Progress
from relsim_core.text.offensive import is_offensive

LISTED = {each.bridge.name: {pair.terms for pair in each.pairs} for each in read_inventory()}


@pytest.fixture(scope="module")
def made():
    return {level: generate_questions(10, level, seed=5) for level in ("easy", "hard")}


def test_the_inventory_lists_the_stem_and_the_key_alone_under_the_bridge(made):
    for each in made["easy"] + made["hard"]:
        question, listed = each.question, LISTED[each.bridge.bridge.name]
        assert question.stem.terms in listed
        fitting = [n for n, choice in enumerate(question.choices) if choice.terms in listed]
        assert fitting == [question.answer]
        assert (
            len({word for pair in (question.stem, *question.choices) for word in pair.terms}) == 12
        )
        assert question.is_machine_made


def test_no_stem_repeats_and_the_key_takes_each_place_equally(made):
    questions = [each.question for each in made["hard"]]
    assert len({frozenset(question.stem.terms) for question in questions}) == 10
    assert Counter(question.answer for question in questions) == dict.fromkeys(range(5), 2)


def test_a_seed_repeats_its_questions_whatever_the_count(made):
    assert generate_questions(3, "hard", seed=5) == made["hard"][:3]
    assert generate_questions(3, "hard", seed=6) != made["hard"][:3]


def test_hard_questions_have_rarer_words_and_reversed_choices(made, solvers):
    lexicon = solvers["default"].knowledge.lexicon

    def rarity(level):
        stems = (each.question.stem for each in made[level])
        return median(min(lexicon.counts[list(lexicon.entries(stem))]) for stem in stems)

    def reversed_choices(level):
        return sum(
            choice.terms[::-1] in LISTED[each.bridge.bridge.name]
            for each in made[level]
            for place, choice in enumerate(each.question.choices)
            if place != each.question.answer
        )

    assert rarity("hard") * 5 < rarity("easy")
    assert reversed_choices("easy") == 0 < reversed_choices("hard")


def test_no_pair_that_can_be_drawn_has_an_offensive_word():
    assert any(is_offensive(word) for pairs in LISTED.values() for pair in pairs for word in pair)
    assert not any(map(is_offensive, bundled_pool().words))


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("A X is a young Y.", ("young-of", False)),
        ("X is a baby Y", ("young-of", False)),
        ("young-of", ("young-of", False)),
        ("Y is a part of X", ("part-of", True)),
        ("is a kind of", ("kind-of", False)),
        ("ANTONYMS", ("opposite", False)),
        ("cause and effect", ("causes", False)),
    ],
)
def test_a_bridge_is_found_however_it_is_named(text, first):
    assert BridgeChooser(bundled_pool().reader).meant_by(text)[0].key == first


def test_a_reversed_bridge_turns_the_stem_and_the_key():
    (each,) = generate_questions(1, "medium", "Y is a young X", seed=1)
    question = each.question
    assert each.bridge.template == "Y is a young X"
    for pair in (question.stem, question.choices[question.answer]):
        assert pair.terms[::-1] in LISTED["young-of"]


@pytest.mark.parametrize(
    ("count", "bridge", "message"),
    [(1, "zzqx", "No bridge is like"), (50, "plan-for", "gives only"), (1001, "", "At most 1,000")],
)
def test_what_cannot_be_made_is_refused(count, bridge, message):
    with pytest.raises(InputError, match=message):
        generate_questions(count, "easy", bridge, seed=0)


def test_a_missed_bridge_comes_back_and_an_unknown_one_is_passed_over():
    missed = [("no-longer-there", False), ("young-of", False), ("made-of", False)]
    (question,) = review_questions(missed, 1, "easy", Progress())
    assert question.stem.terms in LISTED["young-of"]


def test_the_lists_name_only_what_the_inventory_has():
    lists = bridge_lists()
    assert set().union(*lists.kinds.values(), *lists.overlaps.values()) <= LISTED.keys()
    for name, pairs in lists.unclear.items():
        assert {tuple(pair.split(":")) for pair in pairs.split()} <= LISTED[name]
