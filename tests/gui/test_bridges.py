"""The Solve page's first screen, its offers, the Bridges tab, and a bridge of the user's own."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QLabel, QTableView

from relsim_core import Pair, Question
from relsim_core.relations.bridge import fit_in_words
from relsim_core.relations.checkpoints import CHECKPOINTS
from relsim_gui.encoder_loading import PERCENT_RIGHT
from relsim_gui.solve.results import BRIDGES, EQUATION, OVERVIEW, WHAT_IF, WHY
from relsim_gui.solve.scores import FIRST_SYMMETRY_COLUMN as T1
from support.corpora import index_of, sentences_with

MIXED = "oar:boat", "hot:cold", "wheel:car", "puppy:dog"


def ranked(choices):
    return sorted(choices, key=lambda choice: -choice.decision)


def type_bridge(user, view, sentence):
    view.bridge.typed.setText(sentence)
    user.qtbot.keyClick(view.bridge.typed, Qt.Key.Key_Return)
    user.wait()


def test_each_choice_is_tried_in_the_selected_bridge_with_the_best_first(user):
    answer, verdict = user.results.answer, user.verdict
    assert answer.bridges.count() == len(verdict.bridges)
    for place, bridge in enumerate(verdict.bridges):
        answer.bridges.setCurrentIndex(place)
        tried = [choice.bridges[place] for choice in ranked(verdict.choices)]
        assert bridge.sentence in answer.sentence.text()
        assert answer.bridges.tabText(place).startswith(f"{bridge.weight:.2f}")
        assert user.column(answer.table, 1) == [each.sentence for each in tried]
        words = [text.split()[0] for text in user.column(answer.table, 2)]
        assert words == [fit_in_words(each.fit) for each in tried]


def test_a_choice_is_selected_in_both_tables_at_once(user):
    table, heat_map = user.results.answer.table, user.results.scores.table
    user.click_cell(table, 2)
    assert heat_map.selected_row == table.rows.rows[2].place
    user.click_cell(heat_map, table.rows.rows[3].place, T1 + 5)
    assert (table.selected_row, heat_map.selected_symmetry) == (3, 5)


def test_the_evidence_stays_in_sight_below_the_answer(user):
    results = user.results
    user.window.resize(1280, 800)
    user.wait_until(lambda: results.width() < 1050)
    for table in (results.answer.table, results.scores.table):
        last = table.model().index(4, table.model().columnCount() - 1)
        assert table.viewport().rect().contains(table.visualRect(last))
    for view in (results.scores.table, results.patterns.table, results.neighbours.view):
        place = QRect(view.mapTo(results.overview, QPoint()), view.size())
        assert view.isVisible()
        assert results.overview.rect().contains(place)
        assert place.top() > results.answer.height()
        assert place.height() > 120


def test_the_heat_map_has_colour_and_gives_its_figure_on_hover(worked):
    rows = worked.results.scores.table.rows
    assert [rows.cell(0, T1 + n).mark for n in (0, 4)] == ["", "0"]
    assert "Score 0.4" in rows.index(0, T1).data(Qt.ItemDataRole.ToolTipRole)
    worked.click_cell(worked.results.scores.table, 0, T1 + 1)
    assert "Score 0.25" in worked.results.scores.selected.text()


def test_letters_name_only_the_choices(user):
    for place in (OVERVIEW, BRIDGES, WHY, EQUATION, WHAT_IF):
        view = user.turn_to(place)
        texts = [label.text() for label in view.findChildren(QLabel)]
        for table in view.findChildren(QTableView):
            texts += [f"{each.title} {each.subtitle} {each.tip}" for each in table.rows.columns]
            texts += user.column(table, 0)
        assert not re.findall(r"\b[A-D] ?[:,*]+ ?[A-D?*](?!\w)", "\n".join(texts))


def test_the_headline_says_when_the_pick_owes_nothing_to_the_users_text(start, tmp_path):
    user = start(index_of(sentences_with({"tea is a drink": 3}), tmp_path))
    assert "owes nothing to" in user.results.answer.outcome.text()


def test_the_question_is_added_to_the_deck_from_the_page(user):
    user.click(user.results.banner.add_to_deck)
    user.wait()
    decks = user.window.decks
    assert [slide.question for slide in decks.draft.deck.slides] == [user.verdict.question]
    decks.may_close = lambda: True


def test_the_encoder_is_offered_once_with_its_size_and_gain(start):
    user = start()
    offer = user.page.encoder_offer
    assert offer.isVisible()
    for figure in (f"{CHECKPOINTS['base'].megabytes} MB", f"{PERCENT_RIGHT['base']}%"):
        assert figure in offer.message.text()
    user.click(offer.accept)
    assert user.window.encoder_dialog.isVisible()
    assert not offer.isVisible()
    user.window.encoder_dialog.hide()
    assert not start().page.encoder_offer.isVisible()


def test_the_offer_waits_for_the_default_preset_and_stays_declined(start):
    user = start(preset="paper")
    offer = user.page.encoder_offer
    assert not offer.isVisible()
    user.click(user.window.page_bar.presets["default"])
    user.wait()
    assert offer.isVisible()
    user.click(offer.decline)
    user.solve(*MIXED)
    assert not offer.isVisible()


def test_the_paper_preset_without_evidence_offers_the_teaching_corpus(start):
    user = start(preset="paper")
    offer = user.results.banner.teaching
    user.solve("quasar:teapot", "otter:ledger", "violin:swamp")
    assert offer.use_corpus.isVisible()
    user.click(offer.use_corpus)
    user.wait()
    assert user.verdict.source.kind == "teaching"
    assert offer.ask_example.isVisible()
    user.click(offer.ask_example)
    user.wait()
    assert user.verdict.question.choices[user.verdict.pick] == Pair("lion", "cat")
    assert not offer.isVisible()


def test_the_bridges_tab_opens_up_each_bridge(user):
    view, verdict = user.turn_to(BRIDGES), user.verdict
    for place, bridge in enumerate(verdict.bridges):
        user.click_cell(view.bridges, place)
        assert view.bridges.rows.cell(place, 1).detail == bridge.gloss
        assert str(bridge.examples[0]) in user.texts(view.bridges, place)[3]
        fits = [view.choices.rows.cell(row, 2).value for row in range(len(verdict.choices))]
        assert fits == [choice.bridges[place].fit for choice in ranked(verdict.choices)]
    own = verdict.choices[verdict.pick].own_bridges[0]
    assert own.sentence in view.choices.rows.cell(0, 4).tip


def test_the_bridges_tab_quotes_literally_and_marks_what_is_against_the_pick(start, tmp_path):
    phrases = {"the wheels of the car": 4, "the end of the day": 1, "the hot of the cold": 2}
    user = start(index_of(sentences_with(phrases), tmp_path))
    user.page.ask(Question(Pair("wheel", "car"), (Pair("hot", "cold"), Pair("pedal", "bicycle"))))
    user.wait()
    wordings = user.turn_to(BRIDGES).wordings
    bridge = replace(user.verdict.bridges[0], wordings=("X of the Y",))
    wordings.show_bridge(replace(user.verdict, pick=1), bridge)
    assert wordings.table.rows.columns[1].title == "X of the Y"
    stem, rival, pick = user.column(wordings.table, 1)
    assert (stem, rival) == ("4 × “wheels of the car”", "2 × “hot of the cold”")
    assert "“" not in pick
    assert "Against the pick: the stem shares a wording with A" in wordings.against.text()


@pytest.mark.parametrize(
    ("preset", "stem", "why"),
    [("paper", "oar:boat", "paper's"), ("default", "qzx:xzq", "spelling")],
)
def test_without_bridges_the_views_say_why(start, preset, stem, why):
    user = start(preset=preset)
    user.solve(stem, "pedal:bike", "sand:beach")
    assert user.results.answer.outcome.text() == user.verdict.headline
    assert not user.results.answer.bridges.isVisible()
    assert why in user.turn_to(BRIDGES).state.message
    assert not user.turn_to(WHAT_IF).bridge.isVisible()


def test_a_typed_bridge_changes_the_ranking_until_it_is_undone(user):
    user.solve(*MIXED)
    pinned, view = user.verdict, user.turn_to(WHAT_IF)
    type_bridge(user, view, "X is the opposite of Y")
    assert view.bridge.list.currentText().startswith("X is the opposite of Y")
    assert "The nearest bridge" in view.bridge.remark.text()
    letter, sentence, _, rank = user.texts(view.bridge.table, 0)
    assert (letter, "opposite" in sentence) == ("A", True)
    assert rank.startswith("1, up from")
    assert "The pick changes" in view.sentence.text()
    assert user.verdict is pinned
    user.click(view.undo)
    assert view.bridge.list.currentIndex() == 0
    assert not view.bridge.table.isVisible()


def test_a_bridge_is_picked_from_the_list_and_a_new_question_forgets_it(user):
    view = user.turn_to(WHAT_IF)
    last = view.bridge.list.count() - 1
    view.bridge.list.activated.emit(last)
    user.wait()
    (bridge,) = view.outcome.bridges
    assert view.bridge.list.currentText().startswith(bridge.template)
    assert view.bridge.sentence.text() == bridge.sentence
    user.solve(*MIXED)
    assert (view.scenario.settings.bridge, view.bridge.list.currentIndex()) == (None, 0)


def test_a_sentence_that_matches_nothing_says_so_and_changes_nothing(user):
    view = user.turn_to(WHAT_IF)
    for sentence, problem in (("<b>hello</b>", "X for “petal”"), ("X qzxq Y", "No bridge")):
        type_bridge(user, view, sentence)
        assert problem in view.bridge.problem.text()
    assert not view.undo.isEnabled()
