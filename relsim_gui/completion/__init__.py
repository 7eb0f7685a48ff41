"""Filling the gap of a question, shown on the Solve page in place of a verdict."""
