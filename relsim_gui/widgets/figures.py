"""Numbers as the window writes them, which is as the reports do."""

from relsim_core.documents.figures import FAILED, counted, signed

__all__ = ["FAILED", "counted", "signed"]
