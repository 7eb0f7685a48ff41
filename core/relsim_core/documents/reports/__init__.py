"""Verdicts as HTML that needs no other file, no script and no network."""

from base64 import b64encode
from collections.abc import Iterable
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from relsim_core.analogy.explain.quotes import quote_in_words
from relsim_core.analogy.method.symmetries import SYMMETRIES, score_text
from relsim_core.analogy.verdict import Verdict
from relsim_core.documents.figures import confidence_text, counted, fit_text, signed
from relsim_core.documents.glossary import GLOSSARY
from relsim_core.documents.reports.sections import FindOccurrences, Section
from relsim_core.documents.symmetry_headings import HALVES, hidden_word
from relsim_core.relations.bridge import PARTLY_FITS, fit_in_words
from relsim_core.text.pairs import choice_letter


def verdict_fragment(verdict: Verdict) -> str:
    """For a notebook's cell, with its details folded away."""
    return _templates().get_template("fragment.html").render(section=Section(verdict))


def verdicts_page(
    verdicts: Iterable[Verdict], title: str, occurrences: FindOccurrences | None = None
) -> str:
    sections = [Section(verdict, occurrences) for verdict in verdicts]
    return render_page(title, [("question", section, "") for section in sections], sections)


def render_page(title: str, parts: list[tuple[str, object, str]], sections: list[Section]) -> str:
    """Each part is its kind, what it shows, and its notes."""
    keyed = [each.verdict for each in sections if each.verdict.question.answer is not None]
    right = sum(verdict.pick == verdict.question.answer for verdict in keyed)
    has_bridges = any(each.verdict.bridges for each in sections)
    template = _templates().get_template("page.html")
    return template.render(
        title=title, parts=parts, keyed=len(keyed), right=right, has_bridges=has_bridges
    )


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__name__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(GLOSSARY=GLOSSARY, SYMMETRIES=SYMMETRIES, counted=counted)
    templates.globals.update(HALVES=HALVES, PARTLY_FITS=PARTLY_FITS, hidden_word=hidden_word)
    templates.filters.update(signed=signed, score_text=score_text, letter=choice_letter)
    templates.filters.update(fit_text=fit_text, fit_in_words=fit_in_words)
    templates.filters.update(confidence_text=confidence_text, quote_in_words=quote_in_words)
    templates.filters["base64"] = lambda content: b64encode(content).decode()
    return templates
