"""From the name of an encoder, or a folder, to one that runs.

Most runs use no encoder, so this module imports what one needs on first use.
"""

import hashlib
from importlib import import_module
from pathlib import Path

import relsim_data
from relsim_core.errors import InputError, RelSimError, SourceError
from relsim_core.relations.adapter import Adapter, adapter_file
from relsim_core.relations.checkpoints import CHECKPOINTS, TOKENIZER_FILE, WEIGHTS_FILE
from relsim_core.relations.encoder import NO_ENCODER, Encoder
from relsim_core.storage.atomic import is_untouched, remove, save_whole, writing
from relsim_core.storage.checksums import file_checksum
from relsim_core.storage.folders import cache_folder
from relsim_core.tasks.progress import Progress

_GRAPH_VERSION = 1
_KEPT_SECONDS = 30 * 24 * 3600
"""For the graph of another adapter, which an older copy of the app may still use."""
_LIBRARIES = ("onnxruntime", "tokenizers")


def open_encoder(
    choice: str | Path, progress: Progress | None = None, adapters: Path = relsim_data.MODELS
) -> Encoder | None:
    """`choice` is none, base, large, or a folder with RoBERTa's weights and tokenizer. The first
    use downloads what is named, and takes some seconds to prepare it."""
    if choice == NO_ENCODER:
        return None
    progress = progress or Progress()
    if isinstance(choice, str) and choice in CHECKPOINTS:
        size, found = choice, CHECKPOINTS[choice].find()
    else:
        size = _size_in(found := Path(choice))
    _check_runtime()
    folder = found or _download(size, progress)
    try:
        return _open(size, folder, adapters / adapter_file(size), progress)
    except RelSimError:
        raise
    except ImportError as error:
        raise _not_loaded(error.name or "onnx", error) from error
    except Exception as error:  # These libraries raise plain Exceptions for a damaged file.
        raise SourceError(
            f"The encoder in {folder} is damaged or incomplete ({error}). Fetch it again."
        ) from error


def _check_runtime() -> None:
    """Before any download, which would be wasted and would not be at fault."""
    for library in _LIBRARIES:
        try:
            import_module(library)
        except (ImportError, OSError) as error:
            raise _not_loaded(library, error) from error


def _not_loaded(library: str, error: Exception) -> SourceError:
    return SourceError(
        f"The encoder needs the library {library}, which failed to load: "
        f"{str(error).strip().rstrip('.')}. Install that library again; on Windows, it also needs "
        "Microsoft's Visual C++ Redistributable. Everything but the encoder works without it."
    )


def _download(size: str, progress: Progress) -> Path:
    from relsim_core.relations.downloading import download

    return download(CHECKPOINTS[size], progress)


def _size_in(folder: Path) -> str:
    if not folder.is_dir():
        names = ", ".join((NO_ENCODER, *CHECKPOINTS))
        raise InputError(f"The encoder “{folder}” is neither a folder nor one of {names}.")
    expected = " or ".join(each.repository for each in CHECKPOINTS.values())
    for name in (WEIGHTS_FILE, TOKENIZER_FILE):
        if not (folder / name).is_file():
            raise InputError(f"{folder} has no {name}. It should hold the files of {expected}.")
    weight = (folder / WEIGHTS_FILE).stat().st_size
    for size, checkpoint in CHECKPOINTS.items():
        if checkpoint.weights.size == weight:
            return size
    raise InputError(
        f"{folder / WEIGHTS_FILE} is cut short, or is not that of {expected}. "
        "Our adapters fit no other weights."
    )


def _open(size: str, folder: Path, adapter_path: Path, progress: Progress) -> Encoder:
    from relsim_core.relations.prompts import Prompter
    from relsim_core.relations.runtime import OnnxEncoder

    adapter = Adapter.load(adapter_path)
    prompter = Prompter(folder / TOKENIZER_FILE, adapter.template)
    digest = hashlib.sha256(adapter_path.read_bytes()).hexdigest()[:16]
    graph_file = cache_folder() / "encoders" / f"{size}-{_GRAPH_VERSION}-{digest}.onnx"
    if not _is_whole(graph_file):
        _prepare(size, folder / WEIGHTS_FILE, adapter, graph_file, progress)
    progress.report("Loading the encoder")
    try:
        return OnnxEncoder(size, graph_file, prompter, adapter)
    except Exception:
        graph_file.unlink()  # So that the next try makes it again.
        raise


def _prepare(size: str, weights: Path, adapter: Adapter, out: Path, progress: Progress) -> None:
    from relsim_core.relations.graph import build_graph
    from relsim_core.storage.locks import exclusively

    with writing(out), exclusively(out, progress):
        if _is_whole(out):
            return
        progress.report("Checking the encoder's weights")
        if not CHECKPOINTS[size].weights.is_at(weights):
            raise InputError(
                f"{weights} is not that of {CHECKPOINTS[size].repository}. "
                "Our adapters fit no other weights."
            )
        save_whole(out, build_graph(weights, adapter, progress))
        save_whole(_checksum_file(out), file_checksum(out).encode())
    for other in out.parent.glob(f"{size}-*.onnx"):
        if other != out and is_untouched(other, _KEPT_SECONDS):
            remove(other)
            remove(_checksum_file(other))


def _is_whole(graph: Path) -> bool:
    """A graph with a damaged weight would load, and give wrong numbers."""
    try:
        return _checksum_file(graph).read_bytes() == file_checksum(graph).encode()
    except OSError:
        return False


def _checksum_file(graph: Path) -> Path:
    return graph.with_suffix(".checksum")
