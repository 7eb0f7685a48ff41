"""Making multiple-choice questions out of pairs whose relations are known."""

import random
from collections import defaultdict
from collections.abc import Sequence

import lemminflect

from relsim_core.building.relation_sets import Relation
from relsim_core.text.pairs import Pair, Question

_WRONG_CHOICES = 4


def make_questions(relations: Sequence[Relation], each: int, seed: int = 0) -> list[Question]:
    """Up to `each` questions a relation. Among the wrong choices are a relation of the same
    family and, half the time, the right relation reversed."""
    chance = random.Random(seed)
    usable = [relation for relation in relations if len(relation.pairs) >= 3]
    questions = []
    for relation in usable:
        # Two symmetric relations of a family, such as two kinds of opposite, are too alike.
        kin = [
            other
            for other in usable
            if other.family == relation.family
            and other is not relation
            and not (other.symmetric and relation.symmetric)
        ]
        strangers = [other for other in usable if other.family != relation.family]
        for _ in range(each if strangers else 0):
            stem, right, spare = chance.sample(relation.pairs, 3)
            wrong = [chance.choice(chance.choice(kin or strangers).pairs)]
            if not relation.symmetric and chance.random() < 0.5:
                wrong.append(spare.reversed())
            while len(wrong) < _WRONG_CHOICES:
                pair = chance.choice(chance.choice(strangers).pairs)
                wrong.append(chance.choice((pair, pair.reversed())))
            choices = list(dict.fromkeys([right, *(p for p in wrong if p not in relation.pairs)]))
            chance.shuffle(choices)
            questions.append(Question(stem, tuple(choices), choices.index(right), relation.name))
    return questions


def redeal(questions: Sequence[Question], seed: int = 0) -> list[Question]:
    """Each stem and answer again, among the stems and answers of other relations.

    A writer's wrong choices differ from right ones even before the stem is read: they are plainer
    and looser. Here every choice is as good a pair as the answer, with its parts of speech where
    possible, so only the relation can tell them apart.
    """
    chance = random.Random(seed)
    good = [(pair, q.group) for q in questions for pair in (q.stem, q.choices[q.answer or 0])]
    good += [(pair.reversed(), group) for pair, group in good]
    by_grammar = defaultdict(list)
    for pair, group in good:
        by_grammar[_grammar(pair)].append((pair, group))
    dealt = []
    for question in questions:
        right = question.choices[question.answer or 0]
        alike, anything = (
            [pair for pair, group in pool if group != question.group and pair != right]
            for pool in (by_grammar[_grammar(right)], good)
        )
        pool = alike if len(alike) >= 3 * _WRONG_CHOICES else anything
        wrong = chance.sample(pool, min(_WRONG_CHOICES, len(pool)))
        dealt.append(Question(question.stem, (right, *wrong), 0, question.group))
    return dealt


def _grammar(pair: Pair) -> tuple[str, ...]:
    """Each word's likeliest part of speech, as far as a dictionary alone can tell."""
    readings = [lemminflect.getAllLemmas(term) for term in pair.terms]
    return tuple(next((tag for tag in ("ADJ", "NOUN", "VERB") if tag in r), "") for r in readings)
