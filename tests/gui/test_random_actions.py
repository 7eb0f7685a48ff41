import gc

import pytest
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication
from shiboken6 import Shiboken

from relsim_gui import theme
from relsim_gui.workspace import Engine
from support.random_user import RandomUser

ROUNDS = 34


@pytest.fixture
def garbage(user):
    """Keeps what the collector finds in cycles from now on."""
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    yield gc.garbage
    gc.set_debug(0)
    gc.garbage.clear()
    gc.collect()


def test_random_actions_leave_a_window_that_still_solves(user, garbage, tmp_path):
    """An exception, a Qt warning or a worker left over fails any test of the window."""
    (folder := tmp_path / "files").mkdir()
    random_user = RandomUser(user.window, 1, folder)
    with random_user.confined():
        try:
            # Two actions come while the first one's workers run. No result is taken in between,
            # so a slower computer sees the same actions.
            for _ in range(ROUNDS):
                random_user.act()
                QApplication.processEvents()
                random_user.act()
                random_user.act()
                random_user.wait()
            assert user.window.isVisible(), "A closed window takes no more work."
            user.window.workspace.use_source("bundled")
            user.window.pages.open("Solve").entry.pasted.emit("puppy:dog :: kitten:cat")
            random_user.wait()
            assert str(user.verdict.question.stem) == "puppy : dog"
        finally:
            print(*random_user.done, sep="\n")
            user.window.close()
            theme.apply()
    assert {each.split(":")[0] for each in random_user.done} >= {"Solve", "Pair", "Practice"}
    # The collector may run on a worker, where it must not destroy a Qt object.
    gc.collect()
    assert not [each for each in garbage if isinstance(each, QObject) and Shiboken.isValid(each)]
    # An engine holds a source and its models, and full collections are rare.
    assert not [each for each in garbage if isinstance(each, Engine)]
