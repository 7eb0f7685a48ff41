import gc
import shutil
import subprocess
import sys
import weakref

from PySide6.QtCore import Qt

import relsim_data
from relsim_core.analogy.counts.word_knowledge import WordKnowledge
from relsim_core.evidence.opening import open_source
from relsim_core.evidence.saved import SavedSource
from relsim_core.tasks.progress import Progress
from relsim_gui import memory
from relsim_gui.source_lexicon import lexicon_of


def test_a_pack_opened_twice_is_held_once_and_then_freed(tmp_path):
    folder = shutil.copytree(relsim_data.PACK, tmp_path / "pack")
    pack = open_source(folder)
    assert open_source(folder) is pack
    assert open_source(relsim_data.PACK) is not pack
    named = SavedSource("Mine", str(folder)).open()
    assert (named.info.name, pack.info.name) == ("the pack “Mine”", "the pack “pack”")
    lexicon = lexicon_of(pack, Progress())
    assert WordKnowledge.of(pack).lexicon is lexicon
    kept = weakref.ref(pack)
    del pack, lexicon
    assert kept() is None


def test_the_source_of_what_is_imported_is_not_kept():
    script = (
        "from relsim_gui.qt_startup import start_qt; start_qt(); import colorsys, linecache;"
        "print(colorsys.__file__ in linecache.cache)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_an_old_cycle_is_freed_once_the_user_turns_away(qapp):
    class Cycle:
        def __init__(self):
            self.itself = self

    usual, cycle = gc.get_threshold(), Cycle()
    memory.defer_full_collections()
    try:
        gc.collect()
        kept = weakref.ref(cycle)
        del cycle
        qapp.applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
        assert kept()
        qapp.applicationStateChanged.emit(Qt.ApplicationState.ApplicationInactive)
        assert kept() is None
    finally:
        gc.set_threshold(*usual)
        qapp.applicationStateChanged.disconnect(memory._collect_if_unwatched)
