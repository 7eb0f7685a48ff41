"""Bollegala and colleagues' method, in the paper's order: contexts, patterns, equation 5 and the
eight symmetries.

Step 3 (the threshold T) and the cut to a pair's top ten patterns need searches, so they are in
`analogy/counts/literal.py`. Numbers and negations are rewritten in `text/tokens.py`. The paper's L,
g, G, T and θ are named in `analogy/settings.py`.
"""
