"""`relsim-gui`: starts the application, and ends it."""

import argparse
import os
import signal
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from relsim_gui.qt_startup import start_qt

if TYPE_CHECKING:
    from relsim_gui.window import MainWindow
    from relsim_gui.workspace import SourceChoice

_EXIT_GRACE_SECONDS = 0.5


def launch(arguments: Sequence[str] | None = None) -> "MainWindow":
    """Shows the window, which starts its work once it has been painted."""
    # numpy reads this when first imported. Its threads would only crowd out the GUI thread.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    options = _parser().parse_args(arguments)
    start_qt()
    from relsim_gui import memory, theme
    from relsim_gui.window import MainWindow

    memory.defer_full_collections()
    memory.return_freed_memory()
    theme.apply(theme.chosen())
    window = MainWindow(
        _source(options), options.preset, options.file, options.encoder, options.svm
    )
    window.tasks.encoding = options.encoding
    window.errors.install_hooks()
    window.show()
    return window


def main(arguments: Sequence[str] | None = None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would otherwise ignore Ctrl+C.
    window = launch(arguments)
    from PySide6.QtWidgets import QApplication

    status = QApplication.exec()
    if not window.tasks.join(_EXIT_GRACE_SECONDS):
        # A search cannot be interrupted inside a query, and native code may crash if the
        # interpreter is dismantled under it. A file is replaced only once it is whole.
        os._exit(status)
    return status


def _source(options: argparse.Namespace) -> "SourceChoice":
    from relsim_core.evidence.opening import BUNDLED
    from relsim_core.evidence.saved import SavedSource
    from relsim_gui.sources.source_menu import last_source

    if options.counts:
        return SavedSource("", options.source or BUNDLED, options.counts)
    return options.source or last_source() or BUNDLED


def _parser() -> argparse.ArgumentParser:
    from relsim_core.analogy.settings import PRESETS

    parser = argparse.ArgumentParser(
        prog="relsim-gui", description="Solve word analogies and see why."
    )
    parser.add_argument("file", nargs="?", type=Path, help="a file of questions, or a deck")
    parser.add_argument(
        "--source",
        metavar="NAME|PATH",
        help="bundled, teaching, an index, a pack, wikipedia[:URL] or opensearch:URL/INDEX; by "
        "default, the saved source last used",
    )
    parser.add_argument("--counts", metavar="infini-gram[:URL]", help="a second source, for counts")
    parser.add_argument("--preset", default="default", choices=PRESETS, help="the method to use")
    parser.add_argument(
        "--encoder",
        metavar="none|base|large|PATH",
        help="the relation encoder, downloaded if need be; by default, the last one chosen",
    )
    parser.add_argument("--svm", type=Path, metavar="PATH", help="an SVM that you have trained")
    parser.add_argument(
        "--encoding", type=_codec, metavar="NAME", help="of files that are not Unicode"
    )
    return parser


def _codec(name: str) -> str:
    from relsim_core.errors import InputError
    from relsim_core.text.encodings import codec_named

    try:
        return codec_named(name)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
