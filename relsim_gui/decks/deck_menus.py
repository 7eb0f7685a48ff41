"""The Deck page's menus of what can be added and exported."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from relsim_gui.decks.controller import DeckController
from relsim_gui.hand_out_menu import HandOutMenu


def add_menu(decks: DeckController, parent: QWidget) -> QMenu:
    menu, adder = QMenu(parent), decks.adder
    menu.addAction("&Typed or pasted questions…", adder.ask_for_text)
    menu.addAction("Questions from a &file…", adder.choose_file)
    menu.addAction("&Generated questions…", partial(decks.turn_to, "Practice"))
    menu.addAction("A &completion…", adder.ask_for_gap)
    menu.addAction("A p&air…", adder.ask_for_pair)
    menu.addAction("A &sentence to cut into patterns", adder.add_sentence)
    menu.addSeparator()
    menu.addAction("A title and te&xt", adder.add_text)
    menu.addAction("A &picture…", adder.choose_picture)
    menu.addSeparator()
    menu.addAction("A cop&y of the selected slides\tCtrl+D", adder.duplicate)
    menu.addAction("The slides of another &deck…", adder.choose_deck)
    return menu


def export_menu(decks: DeckController, parent: QWidget) -> QMenu:
    menu = QMenu(parent)
    menu.addAction("The slides as a &PDF…", decks.export_pdf)
    menu.addAction("A &handout with the answers…", lambda: decks.export())
    menu.addAction("A handout with the answers and &notes…", partial(decks.export, True))
    draft = decks.draft
    homework = HandOutMenu(
        decks.workspace, menu, lambda: draft.deck.questions, lambda: draft.deck.title
    )
    homework.setTitle("The questions as home&work")
    homework.reported.connect(decks.reported)
    homework.failed.connect(decks.failed)
    menu.addMenu(homework)
    return menu
