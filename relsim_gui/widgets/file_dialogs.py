"""The system's file dialogs, which start in the folder last used."""

import re
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from relsim_gui import preferences

ANY = "All files (*)"
DECKS = "Decks (*.relsim *.json)"
QUESTIONS = "Questions (*.txt *.csv *.tsv *.xlsx *.jsonl *.json *.gift *.md)"
WORD_LISTS = "Lists of words (*.txt *.csv *.tsv *.xlsx)"


def file_to_open(parent: QWidget, title: str, *kinds: str) -> Path | None:
    """Any file is on offer too, since the readers go by what a file holds."""
    filters = ";;".join(dict.fromkeys((*kinds, ANY)))
    return _chosen(QFileDialog.getOpenFileName(parent, title, _folder(), filters)[0])


def files_to_open(parent: QWidget, title: str) -> list[Path]:
    names = QFileDialog.getOpenFileNames(parent, title, _folder())[0]
    return [Path(name) for name in names] if names and _chosen(names[0]) else []


def folder_to_open(parent: QWidget, title: str) -> Path | None:
    return _chosen(QFileDialog.getExistingDirectory(parent, title, _folder()))


def file_to_save(parent: QWidget, name: str, kinds: str) -> Path | None:
    dialog = QFileDialog(parent, "Save as", _folder(), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)  # So that overwriting is asked of the whole name.
    dialog.selectFile(name)

    chosen = dialog.selectedFiles()[0] if dialog.exec() else ""
    dialog.deleteLater()
    return _chosen(chosen)


def file_stem(title: str) -> str:
    """One that any file system takes. Empty when the title has no letter or digit."""
    return "-".join(re.findall(r"[^\W_]+", title.lower()))[:60]


def _folder() -> str:
    return preferences.recall("folder", "")


def _chosen(name: str) -> Path | None:
    if not name:
        return None
    preferences.remember("folder", str(Path(name).parent))
    return Path(name)
