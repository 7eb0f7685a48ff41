"""Bollegala and colleagues' method in the paper's order: `contexts`, `patterns`, `equation_5`
and `symmetries`. `pair_counts` is what it asks of any way of counting."""
