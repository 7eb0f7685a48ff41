import csv
import io
import json
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QAction, QContextMenuEvent, QGuiApplication, QImage
from PySide6.QtWidgets import QApplication, QMenu

from relsim_core import Pair, Question
from relsim_core.cli import main
from relsim_core.documents import figures
from relsim_gui import theme
from relsim_gui.widgets import file_dialogs, pictures
from relsim_gui.widgets.plot import Plot
from relsim_gui.window.exporter import exportable_in
from support.pages import Page

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """The folder in which every save dialog is answered with the name that it proposes."""
    (folder := tmp_path / "saved").mkdir()
    monkeypatch.setattr(file_dialogs, "file_to_save", lambda _, name, kinds: folder / name)
    return folder


def choose(user, widget, entry):
    """From the menu that a right click brings up."""
    target = widget.viewport() if hasattr(widget, "viewport") else widget
    place = target.rect().center()
    click = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, target.mapToGlobal(place))
    QApplication.sendEvent(target, click)
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu), f"{widget.accessibleName()} has no menu."
    next(each for each in menu.actions() if entry in each.text().replace("&", "")).trigger()
    menu.close()
    user.wait()


def only(folder, pattern):
    (path,) = folder.glob(pattern)
    return path


def test_screen_csv_latex_page_and_json_hold_the_same_numbers(user, saved, capsys):
    pairs = "oar:boat", "sand:beach", "pedal:bike", "hot:cold"
    user.solve(*pairs)
    main(["solve", *pairs, "--json"])
    printed = json.loads(capsys.readouterr().out)["choices"]
    table = user.results.scores.table
    choose(user, table, "CSV")
    choose(user, user.results.answer.table, "Save as LaTeX")
    next(a for a in user.window.findChildren(QAction) if "&web page" in a.text()).trigger()
    user.wait()
    rows = list(csv.DictReader(io.StringIO(only(saved, "*.csv").read_text("utf-8-sig"))))
    headings = [name for name in rows[0] if not name.endswith((" mark", " detail"))]
    page = Page(only(saved, "*.html").read_text("utf-8"))
    latex = only(saved, "*.tex").read_text("utf-8")
    for place, choice in enumerate(printed):
        numbers = [*choice["symmetries"], choice["mean"]]
        assert [float(rows[place][name]) for name in headings[1:]] == numbers
        assert page.values("rs-heat")[place] == numbers
        assert page.values("rs-decisions")[place][-1] == choice["decision"]
        assert f"${figures.signed(choice['decision']).replace('−', '-')}$" in latex
    assert any(choice["decision"] < 0 for choice in printed)


def test_awkward_words_stay_text_in_every_export(user, saved):
    user.page.ask(Question(Pair("=1+1", "50%_x"), (Pair("<b>x</b>", "boat"), Pair("oar", "boat"))))
    user.wait()
    user.lists.tabs.setCurrentWidget(user.lists.history)
    user.lists.history.table.setFocus()
    user.press("Ctrl+C")
    user.wait()
    assert QGuiApplication.clipboard().text().splitlines()[1].startswith("'=1+1 : 50% x\t")
    table = user.results.scores.table
    choose(user, table, "Copy as LaTeX")
    assert r"\textless{}b\textgreater{}x" in QGuiApplication.clipboard().text()
    choose(user, table, "SVG")
    drawing = ElementTree.parse(only(saved, "*.svg"))
    assert any("<b>x</b>" in text.text for text in drawing.iter(f"{SVG}text"))


def test_everything_on_every_page_exports(user, saved):
    pages = user.window.pages
    for title in pages.titles:
        page = pages.open(title)
        user.wait()
        user.window.exports.list_in(menu := QMenu(), page)
        for widget, entry in zip(exportable_in(page), menu.actions(), strict=False):
            for action in entry.menu().actions():
                if action.text().startswith("Save"):
                    action.trigger()
                    user.wait()
                    path = only(saved, "*")
                    check_export(path, widget)
                    path.unlink()
        assert exportable_in(page) or title in ("Benchmark", "Deck")
    assert not user.window.notice.isVisible()


def check_export(path, widget):
    name = widget.accessibleName()
    if path.suffix == ".png":
        size = QImage(str(path)).size()
        assert size.expandedTo(widget.size() * pictures.PNG_SCALE) == size, name
    elif path.suffix == ".svg":
        assert ElementTree.parse(path).find(f"{SVG}title").text == name
    elif path.suffix == ".csv":
        rows = list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))
        assert len(rows) == 1 + len(widget.rows.rows), name
    else:
        assert path.read_text("utf-8").count("\\\\\n") == 1 + len(widget.rows.rows), name


def test_a_plot_is_drawn_in_vectors_and_in_its_colours(qtbot, _themed):
    qtbot.addWidget(plot := Plot("Growth", "year"))
    plot.draw(lambda: plot.plot([0, 1, 2], [0, 1, 2], symbol="o", symbolBrush=theme.AGAINST))
    with qtbot.waitExposed(plot):
        plot.show()
    drawing = ElementTree.fromstring(pictures.as_svg(plot))
    assert not list(drawing.iter(f"{SVG}image"))
    assert theme.AGAINST in {each.get("fill") for each in drawing.iter()}
    middle = plot.mapFromScene(plot.getViewBox().mapViewToScene(plot.viewRect().center()))
    assert pictures.as_image(plot).pixelColor(middle * pictures.PNG_SCALE).name() == theme.AGAINST


def test_an_export_that_cannot_be_written_says_so(user, saved):
    saved.rmdir()
    choose(user, user.results.scores.table, "CSV")
    assert "Nothing was exported. Cannot write" in user.window.notice.message.text()


def test_the_page_has_its_own_export_button(user, saved):
    user.click(user.results.banner.export)
    menu = QApplication.activePopupWidget()
    entries = {each.text(): each for each in menu.actions()}
    assert "The choices and their decisions" in entries
    entries["The whole verdict, as a web page…"].trigger()
    menu.close()
    user.wait()
    assert "petal" in only(saved, "*.html").read_text("utf-8")


def test_an_exported_heat_map_names_its_stem_and_choices_and_has_its_scale(user, saved):
    user.solve("oar:boat", "sand:beach", "pedal:bike")
    table = user.results.scores.table
    choose(user, table, "SVG")
    texts = [text.text for text in ElementTree.parse(only(saved, "*.svg")).iter(f"{SVG}text")]
    for said in "The stem is oar : boat", "B is pedal : bike", "on a log scale":
        assert any(said in text for text in texts)
    assert table.scale.high in [float(text) for text in texts if text[0].isdigit()]
