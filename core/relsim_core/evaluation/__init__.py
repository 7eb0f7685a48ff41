"""Measuring how often the methods are right."""
