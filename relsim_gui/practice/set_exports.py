"""Where the page's questions go: to a file, to the deck, or out as a quiz."""

from pathlib import Path

from PySide6.QtCore import QObject

from relsim_core.documents.figures import counted
from relsim_core.documents.quizzes.json_lines import json_lines
from relsim_core.storage.atomic import save_whole
from relsim_gui.decks.controller import DeckController
from relsim_gui.hand_out_menu import HandOutMenu
from relsim_gui.page import SlideListPage
from relsim_gui.pages import entry_for
from relsim_gui.practice.set_card import SetCard
from relsim_gui.widgets.file_dialogs import file_stem, file_to_save
from relsim_gui.workspace import Workspace


def deck_controller(workspace: Workspace) -> DeckController:
    decks = workspace.findChild(DeckController)
    assert decks
    return decks


class SetExports(QObject):
    def __init__(self, card: SetCard, workspace: Workspace) -> None:
        super().__init__(card)
        self._card, self._workspace = card, workspace
        self.hand_out = HandOutMenu(workspace, card, lambda: card.questions, card.title.text)
        self.hand_out.reported.connect(card.outcome.say)
        self.hand_out.failed.connect(lambda text: card.outcome.say(text, "bad"))
        card.hand_out.setMenu(self.hand_out)
        card.save.clicked.connect(self._choose_file)
        card.to_deck.clicked.connect(self._add_to_deck)

    def save(self, path: Path) -> None:
        questions, outcome = self._card.questions, self._card.outcome
        self._workspace.tasks.start(
            path,
            f"Writing {path.name}",
            lambda _: save_whole(path, json_lines(questions).encode()),
            lambda _: outcome.say(f"Saved {counted(len(questions), 'question')} as {path.name}."),
            outcome.show_error,
        )

    def _choose_file(self) -> None:
        name = f"{file_stem(self._card.title.text()) or 'questions'}.jsonl"
        if path := file_to_save(self._card, name, "Questions (*.jsonl)"):
            self.save(path)

    def _add_to_deck(self) -> None:
        """The deck's code is slow to import, so a worker does that first."""
        questions, outcome = self._card.questions, self._card.outcome
        decks, page = deck_controller(self._workspace), entry_for(SlideListPage)

        def add(_: object) -> None:
            before = len(decks.draft.deck.slides)
            decks.adder.add_questions(questions)
            if added := len(decks.draft.deck.slides) - before:
                outcome.say(f"Added {counted(added, 'slide')}. See the {page.title} page.")

        self._workspace.tasks.start(
            self, "Opening the deck", lambda _: page.load(), add, outcome.show_error
        )
