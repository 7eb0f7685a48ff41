"""A table as text for a spreadsheet or for LaTeX. Numbers stay numbers, and text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from relsim_core.storage.atomic import save_whole

_FIGURE = re.compile(
    r"(?P<mark>[≈≥≤]?) ?(?P<sign>[-−+]?)"
    r"(?P<digits>(?:0|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)(?:\.\d+)?)"
    r"(?:e(?P<power>[-+]?\d+))?(?P<unit>%?)",
    re.ASCII,
)
_FORMULA_STARTS = ("=", "+", "-", "@")
_MATH = {
    **{"≈": r"\approx", "≥": r"\geq", "≤": r"\leq", "−": "-", "×": r"\times", "÷": r"\div"},
    **{"±": r"\pm", "✓": r"\surd", "✗": r"\times", "·": r"\cdot", "′": "'", "Σ": r"\Sigma"},
    **{"→": r"\rightarrow", "←": r"\leftarrow", "⇄": r"\leftrightarrow", "Δ": r"\Delta"},
    **{"↑": r"\uparrow", "↓": r"\downarrow"},
    **{"α": r"\alpha", "β": r"\beta", "γ": r"\gamma", "θ": r"\theta", "ρ": r"\rho"},
}
_LATEX = str.maketrans(
    {
        **{sign: f"\\{sign}" for sign in "&%$#_{}"},
        **{sign: f"${command}$" for sign, command in _MATH.items()},
        **{sign: f"{{{sign}}}" for sign in "[]*"},  # After a row's end they would be arguments.
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
    }
)


@dataclass(frozen=True)
class TextCell:
    text: str
    """As it is shown."""
    value: float | None = None
    """The number that the text rounds, if it is at hand."""


@dataclass(frozen=True)
class TextTable:
    headings: Sequence[str]
    rows: Sequence[Sequence[TextCell]]

    def as_csv(self, delimiter: str = ",") -> str:
        """A mark such as ≈ would turn its number into text, so it moves to a column beside it."""
        columns: list[list[str]] = []
        for place, heading in enumerate(self.headings):
            cells = [_for_spreadsheet(row[place]) for row in self.rows]
            columns.append([inert(heading), *(text for text, _ in cells)])
            if any(mark for _, mark in cells):
                columns.append([inert(f"{heading} mark"), *(mark for _, mark in cells)])
        out = io.StringIO()
        csv.writer(out, delimiter=delimiter).writerows(zip(*columns, strict=True))
        return out.getvalue()

    def as_latex(self) -> str:
        sides = "".join(
            "r" if any(_FIGURE.fullmatch(row[place].text) for row in self.rows) else "l"
            for place in range(len(self.headings))
        )
        lines = [
            r"% Needs \usepackage{booktabs}",
            rf"\begin{{tabular}}{{{sides}}}",
            r"\toprule",
            " & ".join(map(_for_latex, self.headings)) + r" \\",
            r"\midrule",
            *(" & ".join(_for_latex(each.text) for each in row) + r" \\" for row in self.rows),
            r"\bottomrule",
            r"\end{tabular}",
        ]
        return "\n".join(lines) + "\n"


def save_csv(path: Path, rows: Iterable[Iterable[object]]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the byte-order mark, Excel misreads accents.
    save_whole(path, text.getvalue().encode("utf-8-sig"))


def inert(text: str) -> str:
    """After an apostrophe, a spreadsheet takes a cell for text instead of running it."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def _for_spreadsheet(cell: TextCell) -> tuple[str, str]:
    figure = _FIGURE.fullmatch(cell.text)
    mark = figure["mark"] if figure else ""
    if cell.value is not None:
        return str(cell.value), mark
    if not figure:
        return inert(cell.text), ""
    plain = cell.text.removeprefix(mark).lstrip(" +").replace("−", "-").replace(",", "")
    return plain, mark


def _for_latex(text: str) -> str:
    if not (figure := _FIGURE.fullmatch(text)):
        return re.sub("-(?=-)", "-{}", " ".join(text.split()).translate(_LATEX))
    mark = f"{{{_MATH[figure['mark']]}}}" if figure["mark"] else ""
    number = (figure["sign"] + figure["digits"]).replace("−", "-").replace(",", "{,}")
    power = rf"\times 10^{{{int(figure['power'])}}}" if figure["power"] else ""
    return f"${mark}{number}{power}$" + figure["unit"].translate(_LATEX)
