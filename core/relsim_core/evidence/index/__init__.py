"""The positional index: immutable, memory-mapped segments under a manifest."""

from relsim_core.storage.formats import Format

INDEX_FORMAT = Format("RelSim index", 1)
PART_PREFIX = "relsim-part-"
"""Of the folders within an index that are ours to delete."""
