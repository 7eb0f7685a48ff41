"""The Words page: a word’s neighbours by model, its links to other words, and the patterns."""
