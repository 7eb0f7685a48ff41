import shutil


def test_check_passes_a_sound_index_and_names_a_damaged_file(relsim, worked_folder, tmp_path):
    folder = shutil.copytree(worked_folder / "index", tmp_path / "index")
    outcome = relsim("index", "check", folder, "--json")
    assert (outcome.status, outcome.records[0]["ok"]) == (0, True)
    (path,) = folder.glob("*/lines.npy")
    path.write_bytes(path.read_bytes()[:130] + b"?" + path.read_bytes()[131:])
    outcome = relsim("index", "check", folder, "--json")
    assert (outcome.status, outcome.records[0]["ok"]) == (1, False)
    assert "lines.npy fails its checksum" in outcome.err
    assert relsim("index", "check", tmp_path).status == 2


def test_a_count_points_to_the_repair_of_a_damaged_manifest(relsim, worked_folder, tmp_path):
    folder = shutil.copytree(worked_folder / "index", tmp_path / "index")
    (folder / "manifest.json").write_text("{")
    outcome = relsim("count", "lion", "--source", folder)
    assert (outcome.status, "relsim index check --repair" in outcome.err) == (1, True)
    assert relsim("index", "check", "--repair", folder, "--json").records[0]["repaired"]
    assert relsim("count", "lion", "--source", folder, "--json").records[0]["count"] == 10
