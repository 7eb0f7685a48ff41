"""How the levels of `relsim generate` differ, on 200 questions each. Run it with a seed."""

import sys
import time
from collections import Counter

import numpy as np

from relsim_core import Question, Solver
from relsim_core.documents.practice.generator import generate_questions
from relsim_core.documents.practice.levels import LEVELS
from relsim_core.storage.arrays import unit_rows

COUNT = 200


def offset_pick(question: Question, solver: Solver) -> int:
    """By the difference of a pair's skip-gram vectors, which knows nothing of the inventory."""
    lexicon = solver.knowledge.lexicon
    entries = np.array([lexicon.entries(pair) for pair in (question.stem, *question.choices)])
    vectors = lexicon.vectors("skipgram")
    stem, *choices = unit_rows(vectors[entries[:, 1]] - vectors[entries[:, 0]])
    return int(np.argmax(choices @ stem))


def main(seed: int) -> None:
    solver = Solver()
    lexicon = solver.knowledge.lexicon
    for level in LEVELS:
        start = time.process_time()
        questions = [each.question for each in generate_questions(COUNT, level, seed=seed)]
        seconds = time.process_time() - start
        verdicts = [solver.solve(question) for question in questions]
        rarer = [min(lexicon.counts[list(lexicon.entries(each.stem))]) for each in questions]
        nearest = [
            max(c.bridge_score for n, c in enumerate(each.choices) if n != each.question.answer)
            for each in verdicts
        ]
        print(
            f"{level}: {len({frozenset(each.stem.terms) for each in questions})} stems,",
            f"keys {sorted(Counter(each.answer for each in questions).items())},",
            f"median count of the stem's rarer word {np.median(rarer):.0f},",
            f"median bridge score of the best wrong choice {np.median(nearest):.2f},",
            f"missed by the model {sum(each.pick != each.question.answer for each in verdicts)},",
            f"by offsets {sum(offset_pick(each, solver) != each.answer for each in questions)},",
            f"made in {seconds:.1f} s",
        )


if __name__ == "__main__":
    main(int(sys.argv[1]))
