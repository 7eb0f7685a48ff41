import numpy as np
import pytest

from relsim_core import Pair
from relsim_core.building.made_questions import make_questions
from relsim_core.building.relation_sets import Relation
from relsim_core.building.training_data import TrainingData
from relsim_core.tasks.progress import Progress
from support.tiny_roberta import LAYERS, write_checkpoint

pytest.importorskip("torch")


def test_an_adapter_learns_its_relations(tmp_path):
    from relsim_core.building.encoder.lessons import Syllabus
    from relsim_core.building.encoder.training import AdapterTrainer, Recipe

    relations = [
        Relation(a + b, f"written {a}", False, tuple(Pair(a + c, c + b) for c in "mnopqrstuvwx"))
        for a in "abcdefghi"
        for b in "abcdefghi"
    ]
    data = TrainingData(relations, make_questions(relations, 1), [], [], [], [])
    write_checkpoint(tmp_path)
    trainer = AdapterTrainer(tmp_path, Recipe("A <mask> B", LAYERS, 1, 30, 3e-3), Syllabus(data))
    losses = list(trainer.train(Progress()))
    assert np.mean(losses[-5:]) < np.mean(losses[:5])
    assert trainer.adapter().matrices["encoder.layer.1.output.dense.up"].any()
