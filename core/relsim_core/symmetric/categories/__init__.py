"""Sorting words into one category, from a few that belong and a few that don't.

After Schwartz, Reichart and Rappoport (2014): the words become a graph, and the seeds' labels
spread over it in rounds.
"""
