"""Solve word analogies and show why."""
