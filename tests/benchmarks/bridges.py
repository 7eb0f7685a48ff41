"""How far the bridges are the reason for the picks:

python tests/benchmarks/bridges.py none|base|large QUESTIONS...

It ends with the first sentence of 100 stems of the last file, with nothing of their picks, to be
judged for truth.
"""

import random
import sys
import time
from statistics import fmean, median

from relsim_core import Solver, read_questions
from relsim_core.evidence.query import Query


def top_bridge_score(verdict):
    scores = [choice.bridge_score or 0 for choice in verdict.choices]
    return scores.index(max(scores))


def report(verdicts, source):
    picked = [each for each in verdicts if each.pick is not None]
    print(f"right: {fmean(each.pick == each.question.answer for each in verdicts):.1%}")
    alone = fmean(bool(e.bridges) and top_bridge_score(e) == e.question.answer for e in verdicts)
    print(f"right by the top bridge score alone: {alone:.1%}")
    agreeing = fmean(top_bridge_score(each) == each.pick for each in picked)
    print(f"picks with the top bridge score: {agreeing:.1%}")
    for low, high in ((0, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 1)):
        if band := [each for each in picked if low <= each.confidence < high]:
            stated = fmean(each.confidence for each in band)
            right = fmean(each.pick == each.question.answer for each in band)
            print(f"stated {stated:.0%}, right {right:.0%}, of {len(band)} picks")
    quotes = [quote for each in verdicts for choice in each.choices for quote in choice.quotes]
    true = sum(source.count(Query.parse(each.phrase)).value == each.count > 0 for each in quotes)
    print(f"quotes with the source's own count: {true} of {len(quotes)}")


def main(encoder, *files):
    solver, verdicts, seconds = Solver(encoder=encoder), [], []
    for file in files:
        questions = read_questions(file)
        for question in questions:
            start = time.perf_counter()
            verdicts.append(solver.solve(question))
            seconds.append(time.perf_counter() - start)
    report(verdicts, solver.source)
    print(f"median {1000 * median(seconds):.0f} ms a question")
    stems = {each.question.stem: each.bridges for each in verdicts[-len(questions) :]}
    for stem in random.Random(0).sample(sorted(stems), min(100, len(stems))):
        print(stem, "|", stems[stem][0].sentence if stems[stem] else "no bridge")


if __name__ == "__main__":
    main(*sys.argv[1:])
