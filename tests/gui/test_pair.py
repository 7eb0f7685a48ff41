import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from relsim_core import Pair
from relsim_gui import theme
from relsim_gui.pair.request import DIFFERENCE, MAP, PARALLELOGRAM, TABS, PairRequest
from relsim_gui.widgets.pictures import as_svg


def shown(user):
    user.wait()
    assert user.window.pages.title == "Pair"
    return user.window.pages.current


def turn_to(user, tab):
    shown(user).results.tabs.setCurrentIndex(TABS.index(tab))
    return shown(user).results


def tip_at(widget, point):
    QApplication.sendEvent(
        widget, QHelpEvent(QEvent.Type.ToolTip, point, widget.mapToGlobal(point))
    )
    return QToolTip.text()


def test_one_pair_on_solve_leads_here_and_back_and_forward_retrace_the_way(user):
    user.solve("kitten:cat")
    page = shown(user)
    assert page.results.headline.text() == "A kitten is a young cat."
    assert "young domestic cat" in user.texts(page.results.overview.words, 0)[0]
    similar = page.findings.profile.similar[0].pair
    user.click_cell(page.results.overview.similar, 0)
    assert page.findings.profile.pair == similar
    user.click(page.entry.back)
    assert shown(user).findings.profile.pair == Pair("kitten", "cat")
    user.press("Alt+Left")
    assert user.window.pages.title == "Solve"
    user.press("Alt+Right")
    user.click(shown(user).entry.forward)
    assert shown(user).findings.profile.pair == similar
    assert not page.entry.forward.isEnabled()


def test_two_gaps_list_the_pairs_like_the_stem(user):
    user.solve("oar:boat", "?:?")
    assert shown(user).request == PairRequest(Pair("oar", "boat"))
    user.window.pages.turn_to("Solve")
    user.paste("wheel is to car as ? is to ?")
    assert shown(user).findings.profile.pair == Pair("wheel", "car")


def test_a_pair_on_solve_is_defined_on_hover_and_opens_on_a_click(user):
    user.solve("ostrich:bird", "lion:cat", "oar:boat")
    headline, table, field = (
        user.results.banner.headline,
        user.results.answer.table,
        user.entry.fields.stem,
    )
    assert "flightless" in tip_at(field, QPoint(12, field.height() // 2))
    assert "feline" in table.rows.index(0, 1).data(Qt.ItemDataRole.ToolTipRole)
    stem = headline.area_of(Pair("ostrich", "bird")).center()
    assert "egg-laying" in tip_at(headline, stem)
    user.click(headline, stem)
    assert shown(user).request.pair == Pair("ostrich", "bird")
    user.click(shown(user).entry.back)
    place = table.visualRect(table.rows.index(1, 1)).center()
    user.qtbot.mouseDClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert shown(user).request.pair == Pair("oar", "boat")


def test_a_misspelt_word_is_corrected_by_a_click(user):
    user.solve("ostrch:bird")
    results = shown(user).results
    assert "does not know “ostrch”" in results.headline.text()
    assert "no place" in turn_to(user, MAP).state.message
    results.notes.linkActivated.emit(results.notes.text().split('href="')[1].split('"')[0])
    assert shown(user).results.headline.text() == "An ostrich is a kind of bird."


def test_a_question_is_mapped_compared_and_drawn_and_joins_a_deck(user, monkeypatch):
    monkeypatch.setattr(user.window.decks, "may_close", lambda: True)
    user.solve("puppy:dog", "wheel:car", "kitten:cat")
    user.click(user.results.map)
    picture = shown(user).results.map
    assert [str(each.pair) for each in picture.map.asked] == [
        "puppy : dog",
        "kitten : cat",
        "wheel : car",
    ]
    assert b"flat picture" in as_svg(picture)
    user.press("Ctrl+D")
    user.wait()
    state = user.window.decks.draft.slide.state
    assert state == {"pair": "puppy : dog", "others": ["kitten : cat", "wheel : car"], "tab": "map"}
    both = turn_to(user, DIFFERENCE).difference.groups[1]
    assert "X is a young Y" in user.column(both.bridges, 0)
    assert turn_to(user, PARALLELOGRAM).parallelogram.shape.words == (
        "puppy",
        "dog",
        "kitten",
        "cat",
    )
    shown(user).restore_view(state)
    point = shown(user).results.map.points()[2].toPoint()
    assert "wheel (noun)" in tip_at(picture, point)
    user.click(picture, point)
    assert shown(user).request == PairRequest(Pair("wheel", "car"))


def test_a_damaged_view_and_a_bad_pair_say_what_is_wrong(user):
    page = user.window.pages.open("Pair")
    user.wait()
    for state in ({}, {"pair": "a:b", "tab": "globe"}, {"pair": "a:b", "others": [1]}):
        page.restore_view(state)
        assert "cannot be shown" in page.results.state.message
    page.entry.pair.setText("ostrich")
    user.click(page.entry.relate)
    assert "only one word" in page.entry.problem.text()


def test_sentences_come_from_the_users_index_with_the_words_marked(worked):
    worked.solve("lion:cat")
    overview = shown(worked).results.overview
    assert f'{theme.MATCH}">lion</span>' in overview.sentences.rows.cell(0).html
    assert "text.txt" in overview.sentences.rows.cell(0).detail
    worked.window.workspace.pair_chosen.emit(Pair("tiger", "bird"))
    assert "No sentence in" in shown(worked).results.overview.sentence_card.state.message


@pytest.mark.parametrize("width", [1000, 1340])
def test_the_page_bar_has_room_for_every_tab(user, width):
    user.window.resize(width, 700)
    bar = user.window.page_bar
    user.wait_until(lambda: bar.width() == width)
    assert bar.layout().sizeHint().width() <= width


def test_the_last_click_on_solve_lands_on_sentences_or_says_that_there_are_none(user):
    user.solve("mile:length", "okapi:giraffid")
    texts = user.column(user.results.contexts.view, 0)
    assert "No bundled sentence has" in " ".join(texts)
    assert texts[0].endswith(".") and "mile" in texts[0].lower() and "length" in texts[0].lower()
