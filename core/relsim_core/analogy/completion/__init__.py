"""Filling the gap of `A:B :: C:?`.

The paper's candidates and equation 5 are all of it under the paper preset. Under the default,
the question is read in both `arrangements`. For each, `candidate_search` gathers a few hundred
words, `candidate_counts` counts their patterns and `features` describes them. `ranking` then orders
them all. Wherever the gap is, an arrangement is turned to read `a:b :: c:d` with `d` the gap, and
the modules use those letters.
"""
