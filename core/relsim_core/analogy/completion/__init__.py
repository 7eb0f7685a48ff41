"""Filling the gap of `A:B :: C:?`.

The paper's candidates and equation 5 are all of it under the paper preset. Under the default,
`candidate_search` gathers a few hundred words, `candidate_counts` counts their patterns, `features`
describes each, and `ranker` orders them. Wherever the gap is, the question is turned to read
`a:b :: c:d` with `d` the gap, and the modules use those letters.
"""
