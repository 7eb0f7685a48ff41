import shutil

import numpy as np
import pytest

import relsim_data
from relsim_core import SourceError
from relsim_core.errors import UnanswerableError
from relsim_core.evidence.pack import table
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.pack.table import Cells, CountTable
from relsim_core.evidence.query import Query
from relsim_core.evidence.source import Count


def test_a_table_gives_back_its_rows_and_columns(tmp_path, monkeypatch):
    monkeypatch.setattr(table, "_BLOCK_CELLS", 16)
    chance = np.random.default_rng(0)
    written = np.unique(chance.integers((3, 0, 0, 1), (90, 40, 70_000, 2**30), (400, 4)), axis=0).T
    CountTable.write(tmp_path, "t", Cells(*written))
    read = CountTable(tmp_path, "t")
    for start in range(95):
        for stop in (start + 1, start + 9):
            inside = (written[0] >= start) & (written[0] < stop)
            assert np.array_equal(read.gather(np.arange(start, stop)), written[:, inside])
    selected = read.select([50, 0, 4, 50], np.arange(40) % 3 == 0)
    assert list(zip(*selected, strict=True)) == [
        (place, *cell[1:])
        for place, row in enumerate([50, 0, 4, 50])
        for cell in written.T
        if cell[0] == row and cell[1] % 3 == 0
    ]
    assert np.array_equal(read.column(7), written[:, written[1] == 7])


def test_a_query_beyond_the_pack_is_refused_rather_than_zero(worked_pack):
    with pytest.raises(UnanswerableError, match="phrases, not sentences"):
        worked_pack.count(Query.parse("lion * * * * * * cat"))


def test_what_the_pack_does_not_hold_is_only_a_lower_bound(worked_pack):
    assert worked_pack.count(Query.parse("lion * * * bird")) == Count(0, exact=False)


def test_a_damaged_block_is_a_failure_rather_than_a_wrong_count(worked_folder, tmp_path):
    shutil.copytree(worked_folder / "pack", tmp_path / "pack")
    data = bytearray((tmp_path / "pack" / "joins.npy").read_bytes())
    data[-40] ^= 0xFF
    (tmp_path / "pack" / "joins.npy").write_bytes(data)
    with pytest.raises(SourceError, match="damaged"):
        Pack(tmp_path / "pack").count(Query.parse("lion * * * cat"))


def test_the_bundled_data_keeps_to_its_budget():
    sizes = [file.stat().st_size for file in relsim_data.FOLDER.rglob("*") if file.is_file()]
    assert max(sizes) <= 50e6
    assert sum(sizes) <= 100e6
