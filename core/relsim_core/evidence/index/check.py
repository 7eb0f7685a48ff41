"""Reading a whole index to find any damage, and restoring a damaged manifest."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
from msgspec.structs import asdict

from relsim_core.errors import DamageError, InputError
from relsim_core.evidence.index.manifest import restorable, sound_manifest
from relsim_core.evidence.index.parts import INDEX_FOLDER, require_index
from relsim_core.evidence.index.segment import MARGIN, Segment
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.index.vocabulary import END, Vocabulary
from relsim_core.evidence.pack import PACK_FORMAT
from relsim_core.storage.formats import MANIFEST, MANIFEST_COPY, reading, require
from relsim_core.storage.sealing import is_sound
from relsim_core.tasks.progress import Progress
from relsim_core.text.tokens import is_word


@dataclass(frozen=True)
class IndexCheck:
    faults: tuple[str, ...]
    """Each says what to do about it."""
    has_checksums: bool | None
    """False when version 1 wrote some parts, which can only be compared with each other. None
    when the index does not open."""


def check_index(folder: Path, progress: Progress) -> IndexCheck:
    require_index(folder)
    try:
        index = Index(folder)
    except DamageError as error:
        return IndexCheck((str(error),), has_checksums=None)
    except InputError:  # The manifest names another format or version.
        if not sound_manifest(folder, MANIFEST_COPY):
            raise
        fault = restorable(folder, f"{MANIFEST} differs from its copy")
        return IndexCheck((str(fault),), has_checksums=None)
    faults, checks = [], list(_checks(index))
    for done, check in enumerate(checks):
        progress.report("Checking the index", done, len(checks))
        try:
            with reading(folder):
                check()
        except DamageError as error:
            faults.append(str(error))
    return IndexCheck(tuple(faults), set(index.manifest.segments) <= set(index.manifest.checked))


def restore_manifest(folder: Path, progress: Progress) -> bool:
    """From its copy, if the manifest is damaged and the copy is sound. Returns whether it did."""
    require_index(folder)
    with INDEX_FOLDER.changing(folder, progress):
        if sound_manifest(folder) or not (copy := sound_manifest(folder, MANIFEST_COPY)):
            return False
        INDEX_FOLDER.commit(folder, asdict(copy))
    return True


def _checks(index: Index) -> Iterator[Callable[[], object]]:
    yield partial(_check_vocabulary, index.vocabulary)
    for part, segment in zip(index.manifest.segments, index.segments, strict=True):
        yield segment.read_whole
        if part not in index.manifest.checked:
            yield partial(_compare_arrays, part, segment, len(index.files))
    yield partial(_check_pack, index)


def _check_pack(index: Index) -> None:
    if index.pack and not is_sound(index.pack.folder, PACK_FORMAT):
        raise index.damaged_pack()


def _check_vocabulary(vocabulary: Vocabulary) -> None:
    tokens, fault = vocabulary.all_tokens(), "its vocabulary contradicts itself"
    require(tokens == list(vocabulary.spell(range(len(vocabulary)))), fault)
    require(vocabulary.is_word.tolist() == list(map(is_word, tokens)), fault)
    in_order = [tokens[number] for number in vocabulary.alphabetical]
    require(len(in_order) == len(tokens) and all(a < b for a, b in pairwise(in_order)), fault)


def _compare_arrays(part: str, segment: Segment, files: int) -> None:
    """The tokens and their positions say the same thing twice, and so do the sentences' ends."""
    fault = f"the arrays of {part} contradict each other"
    tokens, positions = segment.tokens.whole(), segment.positions.whole()
    starts = segment.position_starts.whole().astype(np.int64)
    require(starts[0] == 0 and starts[-1] == len(tokens) == len(positions), fault)
    expected = np.repeat(np.arange(len(starts) - 1, dtype=np.uint32), np.diff(starts))
    require(np.array_equal(tokens[positions], expected), fault)
    require(((positions[1:] > positions[:-1]) | (expected[1:] != expected[:-1])).all(), fault)
    ends = segment.sentence_ends.whole()
    require(np.array_equal(segment.places(END)[MARGIN:-MARGIN], ends), fault)
    require(len(ends) == len(segment.documents) == len(segment.files) == len(segment.lines), fault)
    for rising in segment.documents, segment.files, segment.text_starts:
        require((np.diff(rising.whole().astype(np.int64)) >= 0).all(), fault)
    require(segment.files[-1] < files and segment.text_starts[-1] == len(segment.text), fault)
    segment.read_whole()
