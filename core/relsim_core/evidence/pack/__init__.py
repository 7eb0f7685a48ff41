"""The pack: counts derived from an index, small enough to bundle. See `docs/architecture.md`."""

from relsim_core.storage.formats import Format

PACK_FORMAT = Format("RelSim pack", 2)

RARE_WORDING = 0
"""The number under which a pair's dropped wordings are added up, so its total stays exact."""
