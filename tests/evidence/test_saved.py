from dataclasses import replace

import pytest

from relsim_core import InputError
from relsim_core.evidence.saved import (
    SavedSource,
    forget_source,
    new_index_folder,
    save_source,
    saved_sources,
)
from relsim_core.storage.folders import settings_folder


def test_sources_keep_their_order_and_distinct_names():
    first = save_source(SavedSource("Notes", "/a"))
    second = save_source(SavedSource(" Notes\n", "/b"))
    save_source(replace(first, name="Diary"))
    assert [each.name for each in saved_sources()] == ["Diary", "Notes 2"]
    forget_source(first)
    assert saved_sources() == [second]


def test_a_password_is_never_stored():
    with pytest.raises(InputError) as error:
        save_source(SavedSource("Cluster", "opensearch:http://me:secret@127.0.0.1:1/texts"))
    assert "secret" not in str(error.value)
    assert saved_sources() == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{", "damaged"), ('{"format": "RelSim list of sources", "version": 9}', "version 9")],
)
def test_a_list_that_cannot_be_read_is_not_overwritten(text, cause):
    settings_folder().mkdir(parents=True)
    (path := settings_folder() / "sources.json").write_text(text)
    with pytest.raises(InputError, match=cause):
        save_source(SavedSource("Notes", "/a"))
    assert path.read_text() == text


def test_only_an_index_in_the_apps_own_folder_is_its_to_delete(tmp_path):
    assert SavedSource("Ours", str(new_index_folder("../Ours"))).is_made_here
    assert not SavedSource("Theirs", str(tmp_path / "index")).is_made_here
