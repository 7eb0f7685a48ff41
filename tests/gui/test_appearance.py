import ast
import re
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from relsim_gui import palettes, theme
from relsim_gui.widgets.labels import Label, span

COLOURS = {*palettes.COLOURS, "HEAT", "SERIES"}
READABLE = {
    "SURFACE": ("INK", "MUTED", "ACCENT", "ACCENT_DARK", "ERROR", "BORROWED"),
    "CANVAS": ("INK", "MUTED", "ACCENT"),
    "ACCENT_TINT": ("INK", "MUTED", "ACCENT_DARK", "BORROWED"),
    "ERROR_TINT": ("INK", "ERROR"),
    "MATCH": ("INK",),
    "NIGHT_RAISED": ("NIGHT_TEXT",),
}
# Viénot, Brettel and Mollon's projections of linear RGB, for protanopia and deuteranopia.
RED_GREEN_BLINDNESS = (
    [[0.11238, 0.88762, 0], [0.11238, 0.88762, 0], [0.00401, -0.00401, 1]],
    [[0.29275, 0.70725, 0], [0.29275, 0.70725, 0], [-0.02234, 0.02234, 1]],
)


@pytest.fixture(params=["light", "dark"])
def either_theme(request, _themed):
    theme.apply(request.param)
    yield
    theme.apply()


def kept_colours(node):
    """Those read once, when a module is imported."""
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        parts = [node.args]
    else:
        parts = ast.iter_child_nodes(node)
    if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "theme":
        yield from {node.attr} & COLOURS
    for part in parts:
        yield from kept_colours(part)


def share_of(widget, colour):
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.mean(np.frombuffer(image.constBits(), np.uint32) == int(f"ff{colour[1:]}", 16))


def test_no_module_keeps_a_colour_across_a_change_of_theme():
    assert list(kept_colours(ast.parse("def f(ink=theme.INK): return theme.MUTED"))) == ["INK"]
    for path in Path(theme.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        assert not list(kept_colours(ast.parse(source))), path
        assert path.name == "palettes.py" or not re.search(r'"#[0-9a-f]{6}"', source), path
    for colours in zip(*palettes.COLOURS.values(), strict=True):
        assert len(set(colours)) == len(colours)


def test_text_has_the_contrast_that_the_guidelines_ask(either_theme):
    assert theme.contrast("#000000", "#ffffff") == pytest.approx(21, abs=0.5)
    for fill, inks in READABLE.items():
        for ink in inks:
            assert theme.contrast(getattr(theme, fill), getattr(theme, ink)) >= 4.5, (ink, fill)
    assert min(theme.contrast(*theme.heat(level / 50)) for level in range(51)) > 3.6


def test_colours_stay_apart_without_red_or_green(either_theme):
    def seen(colour, projection):
        linear = (np.array(list(bytes.fromhex(colour[1:]))) / 255) ** 2.2
        return np.clip(projection @ linear, 0, 1) ** (1 / 2.2)

    for projection in map(np.array, RED_GREEN_BLINDNESS):
        for one, other in [(theme.ACCENT, theme.AGAINST), *combinations(theme.SERIES, 2)]:
            distance = np.linalg.norm(seen(one, projection) - seen(other, projection))
            assert distance > 0.12, (one, other)


def test_every_page_turns_dark_while_it_is_open(user):
    pages, light = user.window.pages, (theme.SURFACE, theme.CANVAS, theme.ACCENT_TINT, theme.INK)
    label = Label(span(theme.ERROR, theme.ERROR))
    label.setTextFormat(Qt.TextFormat.RichText)
    typed = theme.ERROR
    for title in pages.titles:
        pages.open(title)
        user.wait()
    try:
        theme.choose("dark")
        assert (theme.chosen(), label.text()) == ("dark", span(typed, theme.ERROR))
        for title in pages.titles:
            page = pages.open(title)
            user.wait()
            assert share_of(page, theme.SURFACE) > 0.3, title
            assert max(share_of(page, colour) for colour in light) < 0.0005, title
    finally:
        theme.apply()


def test_the_theme_follows_the_system_until_one_is_chosen(qapp, _themed, monkeypatch):
    hints = qapp.styleHints()
    for choice, expected in (("light", False), ("system", True)):
        theme.apply(choice)
        with monkeypatch.context() as desktop:
            desktop.setattr(hints, "colorScheme", lambda: Qt.ColorScheme.Dark)
            hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
            assert expected == theme.IS_DARK
    theme.apply()
