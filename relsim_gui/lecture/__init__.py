"""Lecture mode: a deck, full screen, one step at a time."""
