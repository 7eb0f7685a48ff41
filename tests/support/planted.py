"""A corpus of made-up words with planted relations, noisy enough that some questions are missed."""

import json
import random
from collections import Counter

from relsim_core import Pair, Question
from relsim_core.evaluation.benchmark import tuning
from support.corpora import index_of, sentences_with

RELATIONS = (
    ("{a} is a kind of {b}", "{a} and other {b}", "{b} such as {a}"),
    ("{a} is part of {b}", "{a} of the {b}", "{b} has a {a}"),
    ("{a} lives in {b}", "{a} from the {b}", "{b} is home to {a}"),
    ("{a} uses a {b}", "{a} with a {b}", "{b} for the {a}"),
)
PAIRS_A_RELATION = 12


def plant(folder, questions=36):
    """Writes `index` and `questions.jsonl` in the folder, and gives the index and the questions."""
    chance = random.Random(1)

    def word():
        return "".join(chance.choice("bdgkmnpt") + chance.choice("aeiou") for _ in range(4))

    pairs = [[Pair(word(), word()) for _ in range(PAIRS_A_RELATION)] for _ in RELATIONS]
    every_wording = [wording for relation in RELATIONS for wording in relation]
    phrases = Counter()
    for wordings, members in zip(RELATIONS, pairs, strict=True):
        for pair in members[1:]:  # The first is never seen.
            said = chance.choices(wordings, k=3) + chance.choices(every_wording, k=3)
            for wording in said:
                phrases[wording.format(a=pair.first, b=pair.second)] += chance.randint(1, 4)
                phrases[wording.format(a=pair.first, b=word())] += chance.randint(0, 3)
    asked = []
    for number in range(questions):
        relation = number % len(RELATIONS)
        stem, key = chance.sample(pairs[relation], 2)
        others = [chance.choice(members) for members in pairs if members is not pairs[relation]]
        others.insert(answer := chance.randrange(len(RELATIONS)), key)
        asked.append(Question(stem, tuple(others), answer))
    index = index_of(sentences_with(phrases), folder)
    write_questions(folder / "questions.jsonl", asked)
    return index, asked


def write_questions(path, questions):
    lines = (
        {"stem": q.stem.terms, "choice": [c.terms for c in q.choices], "answer": q.answer}
        | ({"prefix": q.group} if q.group else {})
        for q in questions
    )
    path.write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
    return path


def narrow_grid(monkeypatch):
    """For tests that are not about the search, which takes most of a small study's time."""
    monkeypatch.setattr(tuning, "COSTS", (10.0,))
    monkeypatch.setattr(tuning, "GAMMAS", (0.1,))
