"""Choosing the bundled sentences. Start in `run`."""
