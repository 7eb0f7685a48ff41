"""Times Google's 19,544 analogy questions, here and in gensim's `evaluate_word_analogies`.

    python tests/benchmarks/analogy_vectors.py [--vectors FILE] [--words N] [--dimensions N]

The questions are the copy that gensim installs. Without a file, the vectors are random, with a
noisy offset planted for each section so that every question is known and some are right. Each side
starts from vectors in memory, and reads the questions itself.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from gensim.test.utils import datapath

from relsim_core.evaluation.completion import evaluate_vectors
from relsim_core.evaluation.completion_sets import Sampling, read_completion_set
from relsim_core.symmetric.arithmetic import ARITHMETIC
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.symmetric.vector_files import write_vectors
from relsim_core.tasks.progress import Progress
from relsim_core.text.gap_files import read_gap_questions

QUESTIONS = Path(datapath("questions-words.txt"))
GENSIMS_LIMIT = 300_000


def write_planted(path, size, dimensions):
    chance, known, offsets = np.random.default_rng(0), {}, {}
    for question in read_gap_questions(QUESTIONS):
        offset = offsets.setdefault(question.group, chance.normal(size=dimensions))
        for first, second in (question.terms[:2], (question.terms[2], question.answers[0])):
            start = known.setdefault(first, chance.normal(size=dimensions))
            known.setdefault(second, start + offset + 1.5 * chance.normal(size=dimensions))
    others = chance.standard_normal((size - len(known), dimensions), np.float32)
    words = [*known, *(f"w{number}" for number in range(len(others)))]
    write_vectors(path, words, np.vstack([list(known.values()), others]), binary=True)


def timed(name, work):
    start = time.perf_counter(), time.process_time()
    result = work()
    seconds, processor = time.perf_counter() - start[0], time.process_time() - start[1]
    print(f"{name}: {seconds:.2f} s, {processor:.2f} s of CPU")
    return result, seconds, processor


def compare(path):
    model, *_ = timed(
        "reading the vectors",
        lambda: ImportedModel.read(path, limit=GENSIMS_LIMIT, ignore_case=True),
    )
    theirs, *_ = timed(
        "gensim, reading the vectors",
        lambda: KeyedVectors.load_word2vec_format(
            str(path), binary=".bin" in path.suffixes, limit=GENSIMS_LIMIT
        ),
    )
    print(f"{len(model.words):,} words of {model.vectors.shape[1]} numbers")
    (accuracy, sections), *slow = timed(
        "gensim, 3CosAdd", lambda: theirs.evaluate_word_analogies(QUESTIONS)
    )
    print(f"  {len(sections[-1]['correct']):,} right, {accuracy:.2%} of those answered")

    def evaluate(method):
        questions = read_completion_set(QUESTIONS, Sampling(for_solver=False)).questions
        return evaluate_vectors(model, questions, method, Progress())

    for method, title in ARITHMETIC.items():
        score, *fast = timed(title, lambda method=method: evaluate(method))
        print(
            f"  {score.questions - len(score.misses):,} right, {score.answered_accuracy:.2%} of "
            f"{score.answered:,} answered; {slow[0] / fast[0]:.1f} times as fast as gensim "
            f"({slow[1] / fast[1]:.1f} by CPU)"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--vectors", type=Path, help="in word2vec's format")
    parser.add_argument("--words", type=int, default=30_000)
    parser.add_argument("--dimensions", type=int, default=300)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = options.vectors or Path(folder) / "planted.bin"
        if not options.vectors:
            write_planted(path, options.words, options.dimensions)
        compare(path)


if __name__ == "__main__":
    main()
