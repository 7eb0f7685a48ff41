import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QFileDialog, QLabel

from relsim_core import Pair, Question
from relsim_core.documents.heat_scale import HeatScale
from relsim_gui import theme
from relsim_gui.solve.scores import FIRST_SYMMETRY_COLUMN as T1
from relsim_gui.widgets.heat import heat_colours
from support.corpora import WORKED_PHRASES, index_of, sentences_with


def rendered(html):
    document = QTextDocument()
    document.setHtml(html)
    return document.toPlainText()


def test_the_heat_map_shows_the_worked_example(worked):
    cells = worked.texts(worked.results.scores.table, 0)[T1:]
    assert cells == ["0.4", "0.25", "1", "1", "0", "0", "0", "0", "0.33"]


def test_a_cell_leads_to_its_patterns_and_their_contexts(worked):
    results = worked.results
    worked.click_cell(results.scores.table, 0, T1)
    assert worked.texts(results.patterns.table, 0) == ["X is a large Y", "6", "8", "0.4"]
    contexts = results.contexts.view.rows
    assert len(contexts.rows) == 6 + 8
    assert f'{theme.MATCH}">ostrich is a large bird</span>' in contexts.cell(0).html
    assert "text.txt, line 1" in rendered(contexts.cell(0).html)

    row = [term.pattern for term in results.patterns.table.rows.rows].index("X is a Y")
    worked.click_cell(results.patterns.table, row)
    assert worked.texts(results.patterns.table, row) == ["X is a Y", "6", "0", "0"]
    assert f'{theme.MATCH}">ostrich is a bird</span>' in contexts.cell(0).html


def test_arrow_keys_move_through_the_heat_map(worked):
    worked.click_cell(worked.results.scores.table, 0, T1)
    worked.qtbot.keyClick(worked.results.scores.table, Qt.Key.Key_Right)
    worked.wait()
    assert worked.texts(worked.results.patterns.table, 0)[1:] == ["6", "8", "0.25"]


def test_a_cell_without_patterns_says_why(worked):
    worked.click_cell(worked.results.scores.table, 0, T1 + 4)
    assert "bird : ostrich no pattern" in worked.results.patterns.state.message
    assert not worked.results.contexts.view.isVisible()


def test_candidates_are_found_only_when_their_tab_is_shown(worked):
    candidates = worked.results.candidates
    worked.click_cell(worked.results.scores.table, 0, T1)
    assert not candidates.table.rows.rows
    worked.results.tabs.setCurrentWidget(candidates)
    worked.wait()
    rows = range(len(candidates.table.rows.rows))
    assert ["cat", "0.4"] in [worked.texts(candidates.table, row) for row in rows]


def test_selecting_a_choice_shows_its_contributions_and_neighbours(user):
    other = (user.verdict.pick + 1) % len(user.verdict.choices)
    user.click_cell(user.results.scores.table, other)
    choice = user.verdict.choices[other]
    *parts, total = user.results.contributions.chart.bars
    assert sum(part.value for part in parts) == pytest.approx(total.value)
    assert total.value == choice.decision
    third = user.texts(user.results.neighbours.view, 2)[0]
    assert third.startswith(f"{choice.pair.first}: {choice.words[0].neighbours[0].word}")


def test_what_is_borrowed_names_its_lenders(user):
    patterns = user.results.patterns.table
    row = next(n for n, term in enumerate(patterns.rows.rows) if term.given_hits.only_borrowed)
    assert patterns.rows.cell(row).detail.startswith("lent by ")
    patterns.selectRow(row)
    user.wait()
    contexts = user.results.contexts.view.rows
    place, lender = next(
        (n, line.occurrence.lender)
        for n, line in enumerate(contexts.rows)
        if hasattr(line, "occurrence") and line.occurrence.lender
    )
    assert f"by {lender}" in rendered(contexts.cell(place).html)
    neighbours = user.results.neighbours.view.rows
    marked = re.findall(
        f'{theme.MATCH}">(.*?)<', "".join(neighbours.cell(n).html for n in range(4))
    )
    assert {lender.first, lender.second} & set(marked)


def test_equal_ratios_are_equal_steps_of_colour():
    scale = HeatScale.spanning([1e-4, 1.0, 0.0, None])
    assert tuple(heat_colours(scale, 10.0**power)[0] for power in range(-4, 1)) == theme.HEAT


def test_switching_preset_solves_again(user):
    question = user.verdict.question
    user.click(user.window.page_bar.presets["paper"])
    user.wait()
    assert (user.verdict.question, user.verdict.settings.preset) == (question, "paper")
    assert "lend nothing" in user.results.neighbours.caption.text()


def test_an_index_is_opened_and_left(user, worked_folder, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: f"{worked_folder}/index")
    user.press("Ctrl+I")
    user.wait()
    assert user.verdict.source.kind == "index"
    assert "the index" in user.window.status.source.text()
    assert user.verdict.notes[0] in user.results.banner.notes.toPlainText()
    user.press("Ctrl+B")
    user.wait()
    assert user.verdict.source.name == "the bundled pack"


def test_a_failed_open_keeps_the_source_and_says_why(worked, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    worked.press("Ctrl+I")
    worked.wait()
    assert worked.window.notice.isVisible()
    assert "is not an index or a pack" in worked.window.notice.message.text()
    worked.click(worked.window.page_bar.presets["default"])
    worked.wait()
    assert (worked.verdict.source.kind, worked.verdict.settings.preset) == ("index", "default")


def test_a_bad_source_at_launch_falls_back_to_the_pack(start, tmp_path):
    user = start(tmp_path / "absent")
    assert "does not exist" in user.window.notice.message.text()
    assert user.verdict.source.name == "the bundled pack"


def test_markup_in_a_corpus_or_a_question_stays_text(start, tmp_path):
    lines = [f"<i>see</i> {line}" for line in sentences_with(WORKED_PHRASES)]
    user = start(index_of(lines, tmp_path), "paper")
    user.page.ask(Question(Pair("ostrich", "bird"), (Pair("lion", "cat"), Pair("<b>x</b>", "y"))))
    user.wait()
    user.click_cell(user.results.scores.table, 0, T1)
    assert "<i>see</i>" in rendered(user.results.contexts.view.rows.cell(0).html)
    assert "<b>x</b>" in user.results.banner.notes.toPlainText()
    tip = user.results.scores.table.model().index(1, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert "<b>x</b>" in rendered(tip)
    formats = {label.textFormat() for label in user.window.findChildren(QLabel)}
    assert formats == {Qt.TextFormat.PlainText}
