"""What all pages share: the chosen source, preset, encoder and SVM, and their solver."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, Signal

from relsim_core import Question, RelSimError, Solver
from relsim_core.errors import CancelledError
from relsim_core.evidence.opening import BUNDLED, open_source
from relsim_core.evidence.saved import SavedSource
from relsim_core.evidence.source import EvidenceSource
from relsim_core.relations.encoder import NO_ENCODER
from relsim_core.tasks.progress import Progress
from relsim_gui.consent import Consent
from relsim_gui.encoder_loading import EncoderLoading, LoadedEncoder
from relsim_gui.query_log import QueryLog
from relsim_gui.tasks import Tasks

SourceChoice = str | Path | SavedSource | EvidenceSource


@dataclass(frozen=True)
class _EngineOptions:
    source: SourceChoice
    source_name: str
    counts: str
    preset: str
    loaded: LoadedEncoder
    svms: Mapping[tuple[str, str], Path] = field(default_factory=dict)
    """The user's own, each under the preset and encoder that it was chosen for."""

    @property
    def encoder(self) -> str:
        return self.loaded.choice if self.preset == "default" else NO_ENCODER

    @property
    def svm(self) -> Path | None:
        return self.svms.get((self.preset, self.encoder))


@dataclass(frozen=True)
class Engine:
    source: EvidenceSource
    preset: str
    solver: Solver
    corpus_solver: Solver
    """The same with no encoder, for provisional verdicts. It is `solver` when that has none."""
    source_name: str = BUNDLED
    """This and the rest are as the command's options name them."""
    encoder: str = NO_ENCODER
    svm: Path | None = None
    counts: str = ""


class Workspace(QObject):
    """`engine` is None until the first one has opened. A failed change keeps the old one."""

    changed = Signal()
    failed = Signal(object)
    """With the `RelSimError` that stopped a change."""
    unavailable = Signal(object)
    """Follows `failed`, with the same error, when there is no engine to fall back on."""
    searched = Signal(object)
    """Pages emit the `SearchTally` of their latest work, or None, for the status bar."""
    question_chosen = Signal(object)
    """Pages emit a `Question`, to open it on the `QuestionPage`."""
    word_chosen = Signal(str, str)
    """Pages emit a word, and the one it was reached from or "", to open it on the `WordPage`."""
    pair_chosen = Signal(object)
    """Pages emit a `Pair`, to open it on the `RelatingPage`."""
    map_wanted = Signal(object)
    """Pages emit a list of pairs, to see them on the map of relations."""
    page_wanted = Signal(str)
    """Pages emit a title, to turn to that page."""
    warned = Signal(str)
    """Pages emit a message, which stays across the window until it is dismissed."""
    slide_wanted = Signal()
    """Pages emit it to have what they show added to the deck."""
    export_wanted = Signal(QPoint)
    """Pages emit the place on the screen at which to offer their exports."""
    encoder_offered = Signal()

    def __init__(self, tasks: Tasks, source: SourceChoice, preset: str) -> None:
        super().__init__(tasks)
        self.tasks = tasks
        self.engine: Engine | None = None
        self.question: Question | None = None
        """The one that was last answered."""
        self.consent = Consent(tasks.parent())
        self.query_log = QueryLog(self)
        self.searched.connect(self.query_log.note)
        self.encoder_loading = EncoderLoading(tasks)
        self._requested = self._in_use = _EngineOptions(
            source, *_names_of(source), preset, LoadedEncoder()
        )
        self._cached: dict[str, tuple[_EngineOptions, Engine]] = {}
        self.encoder_loading.loaded.connect(self._use_loaded)

    @property
    def preset(self) -> str:
        return self._requested.preset

    @property
    def encoder(self) -> str:
        """The one that has loaded, though the paper preset does not use it."""
        return self._requested.loaded.choice

    @property
    def svm(self) -> Path | None:
        return self.engine.svm if self.engine else None

    @property
    def is_opening(self) -> bool:
        return self.tasks.is_running(self) or self.consent.box is not None

    def ensure_open(self) -> None:
        if not (self.engine or self.is_opening):
            self._open()

    def use_source(self, source: SourceChoice) -> None:
        name, counts = _names_of(source)
        self._open(source=source, source_name=name, counts=counts)

    def use_preset(self, preset: str) -> None:
        self._open(preset=preset)

    def use_encoder(self, choice: str | Path) -> None:
        """Takes "none", "base", "large" or a folder. The engine in use stays until it is ready."""
        self.encoder_loading.load(str(choice))

    def offer_encoder(self) -> None:
        self.encoder_offered.emit()

    def use_svm(self, path: Path | None) -> None:
        """For the preset and encoder in use. None goes back to the bundled one."""
        key = self._requested.preset, self._requested.encoder
        others = {each: svm for each, svm in self._requested.svms.items() if each != key}
        self._cached.clear()  # The file may have been trained anew.
        self._open(svms=others | {key: path.absolute()} if path else others)

    def _use_loaded(self, loaded: LoadedEncoder) -> None:
        self._cached.clear()  # Lets go of the last encoder's memory.
        self._open(loaded=loaded)

    def _open(self, **changes: object) -> None:
        requested = self._requested = replace(self._requested, **changes)  # type: ignore[arg-type]
        cached = self._cached.get(requested.preset)

        def work(_: Progress) -> Engine:
            return cached[1] if cached and cached[0] == requested else _engine_for(requested)

        def after_consent(engine: Engine | None) -> None:
            if self._requested is not requested:
                return
            if engine:
                self._opened(engine)
            elif self.engine:
                self._open_failed(CancelledError("Nothing was sent."))
            else:
                self.use_source(BUNDLED)

        def ask(engine: Engine) -> None:
            """No page has the engine, and so no query is sent, until the user has agreed."""
            self.consent.ask(
                engine.source.info, partial(after_consent, engine), partial(after_consent, None)
            )

        self.tasks.start(self, "Opening the source", work, ask, self._open_failed)

    def _opened(self, engine: Engine) -> None:
        self.engine = engine
        self._requested = self._in_use = replace(self._requested, source=engine.source)
        self._cached[engine.preset] = self._in_use, engine
        self.changed.emit()

    def _open_failed(self, error: RelSimError) -> None:
        if self.engine:
            self._requested = self._in_use
        elif self._requested.source != BUNDLED and not isinstance(error, CancelledError):
            self.use_source(BUNDLED)
        self.failed.emit(error)
        if not (self.engine or self.is_opening):
            self.unavailable.emit(error)


def _names_of(source: SourceChoice) -> tuple[str, str]:
    """Of the source, and of a second one for its counts."""
    if isinstance(source, SavedSource):
        return source.key
    return str(source) if isinstance(source, str | Path) else source.info.name, ""


def _engine_for(options: _EngineOptions) -> Engine:
    source, preset = options.source, options.preset
    if isinstance(source, str | Path):
        source = open_source(source)
    elif isinstance(source, SavedSource):
        source = source.open()
    solver = corpus_solver = Solver(source, preset, svm=options.svms.get((preset, NO_ENCODER)))
    if options.encoder != NO_ENCODER and (encoder := options.loaded.encoder):
        solver = Solver(source, preset, svm=options.svm, encoder=encoder)
    names = options.source_name, options.encoder, options.svm, options.counts
    return Engine(source, preset, solver, corpus_solver, *names)
