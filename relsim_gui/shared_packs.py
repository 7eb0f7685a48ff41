"""One copy of a pack and of its lexicon, however many pages, slides and presets open it.

Each has caches of 100 MB or more. Nothing is kept here once its last user has let go.
"""

from pathlib import Path
from weakref import WeakValueDictionary

from relsim_core.evidence.pack.source import Pack
from relsim_core.symmetric.lexicon import Lexicon

_Edition = tuple[Path, str, str]
_packs = WeakValueDictionary[_Edition, Pack]()
_lexicons = WeakValueDictionary[_Edition, Lexicon]()


def shared_pack(opened: Pack) -> Pack:
    return _packs.setdefault(_edition(opened), opened)


def shared_lexicon(opened: Lexicon) -> Lexicon:
    return _lexicons.setdefault(_edition(opened.pack), opened)


def _edition(pack: Pack) -> _Edition:
    """The manifest has the files' checksums, so a pack that was built again is another."""
    return pack.folder, pack.info.name, repr(pack.manifest)
