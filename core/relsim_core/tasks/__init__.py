"""Slow work: its progress, its time left, cancelling it, and running it in a child process."""
