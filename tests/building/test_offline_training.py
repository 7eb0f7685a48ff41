from dataclasses import replace

import numpy as np
import pytest

from relsim_core.analogy.svm.loading import bundled_relation_models
from relsim_core.building.inventory import read_inventory
from relsim_core.relations.offline_model import OfflineModel
from relsim_core.tasks.progress import Progress

pytest.importorskip("torch")
pytest.importorskip("transformers")


def test_the_saved_offline_model_tells_apart_new_pairs_of_the_relations_it_learnt(tmp_path):
    from relsim_core.building.bridges.offline_training import OfflineRecipe, OfflineTrainer

    bundled, wanted = bundled_relation_models(), ("made-of", "opposite-adjective")
    relations = [each.as_relation() for each in read_inventory() if each.bridge.name in wanted]
    inputs = {p: read for r in relations for p in r.pairs[:60] if (read := bundled.inputs.read(p))}
    recipe = OfflineRecipe(16, 16, 8, 32, epochs=10, batch=32)
    targets = dict.fromkeys(set(relations[0].pairs) & set(inputs), np.eye(128)[0])
    trainer = OfflineTrainer(relations, targets, inputs, bundled.inputs, recipe)
    list(trainer.train(Progress()))
    trainer.model().save(tmp_path / "offline.npz")

    models = replace(bundled, offline=OfflineModel.load(tmp_path / "offline.npz"))
    first, second = (
        np.array([v[0] for v in models.offline_vectors(each.pairs[60:80]) if v is not None])
        for each in relations
    )
    assert (first @ first.T).mean() > (first @ second.T).mean() + 0.3
    assert first[:, 0].mean() > 0.5
