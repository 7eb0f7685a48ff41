"""The positional index: immutable, memory-mapped segments under a manifest."""

from relsim_core.storage.formats import Format

INDEX_FORMAT = Format("RelSim index", 2)
