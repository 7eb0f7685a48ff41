"""Tokens, pairs and question files."""
