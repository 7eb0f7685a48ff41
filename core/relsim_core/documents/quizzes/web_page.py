"""A quiz as one HTML file that marks itself, with no other file and no network."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from relsim_core.documents.quizzes.explanation import Explanation
from relsim_core.text.pairs import choice_letter


def quiz_page(explanations: Sequence[Explanation], title: str, *, is_key: bool) -> str:
    """The key shows every answer and explanation from the start."""
    loader = PackageLoader(__package__)
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    templates.trim_blocks = templates.lstrip_blocks = True
    templates.filters["letter"] = choice_letter
    page = templates.get_template("quiz.html")
    return page.render(title=title, explanations=explanations, is_key=is_key)
