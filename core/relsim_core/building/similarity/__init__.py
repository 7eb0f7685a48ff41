"""The default model's vectors, and the table of WordNet links that completion reads.

A word starts as several `descriptions` side by side. `constraints` lists pairs that should be near
or far apart, and `fitting` bends the space to them.
"""
