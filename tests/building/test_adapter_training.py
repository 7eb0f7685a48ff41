import numpy as np
import pytest

from relsim_core import Pair
from relsim_core.building.made_questions import make_questions
from relsim_core.building.relation_sets import Relation
from relsim_core.building.training_data import TrainingData
from relsim_core.relations.adapter import Adapter
from relsim_core.relations.prompts import Prompter
from relsim_core.tasks.progress import Progress
from support.tiny_roberta import LAYERS, plain_states, write_checkpoint

pytest.importorskip("torch")
pytest.importorskip("transformers")


def test_prompts_end_to_end_get_the_states_of_the_plain_model(tmp_path):
    from relsim_core.building.encoder.lora import load_roberta, pooled_states

    weights = write_checkpoint(tmp_path)
    prompter = Prompter(tmp_path / "tokenizer.json", "A <mask> B")
    prompts = [prompter.prompt(*pair.terms) for pair in (Pair("a", "b"), Pair("sea lion", "café"))]
    pooled = pooled_states(load_roberta(tmp_path / "model.safetensors", LAYERS), prompts)
    for row, (tokens, parts) in zip(pooled.numpy(), prompts, strict=True):
        states = plain_states(weights, Adapter("", LAYERS, {}), tokens)
        expected = np.concatenate([states[np.equal(parts, n)].mean(axis=0) for n in range(3)])
        assert row == pytest.approx(expected, abs=1e-4)


def test_an_adapter_learns_its_relations(tmp_path):
    from relsim_core.building.encoder.sampling import BatchSampler
    from relsim_core.building.encoder.training import AdapterRecipe, AdapterTrainer

    relations = [
        Relation(a + b, f"written {a}", False, tuple(Pair(a + c, c + b) for c in "mnopqrstuvwx"))
        for a in "abcdefghi"
        for b in "abcdefghi"
    ]
    data = TrainingData(relations, [], make_questions(relations, 1), [], [], [])
    write_checkpoint(tmp_path)
    trainer = AdapterTrainer(
        tmp_path, AdapterRecipe("A <mask> B", LAYERS, 1, 30, 3e-3), BatchSampler(data)
    )
    losses = list(trainer.train(Progress()))
    assert np.mean(losses[-5:]) < np.mean(losses[:5])
    assert trainer.adapter().matrices["encoder.layer.1.output.dense.up"].any()
