"""Tokens, pairs, and the readers of users' files.

A file becomes text in `files`, numbered lines in `lines`, and if it is a table, cells in `rows`.
"""
