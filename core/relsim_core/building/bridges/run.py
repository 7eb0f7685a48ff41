"""`relsim train offline`: the offline relation model, from the training pairs to its file."""

from dataclasses import dataclass
from pathlib import Path

import relsim_data
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.building.bridges.distillation import distillation_pairs
from relsim_core.building.bridges.offline_training import OfflineRecipe, OfflineTrainer
from relsim_core.building.training_data import TrainingData
from relsim_core.relations.encoder import Encoder
from relsim_core.relations.offline_inputs import InputReader
from relsim_core.relations.offline_model import OFFLINE_FILE
from relsim_core.tasks.progress import Progress


@dataclass(frozen=True)
class OfflineSummary:
    model: str
    pairs: int
    last_loss: float


def train_offline(
    folder: Path, data: TrainingData, teacher: Encoder, progress: Progress
) -> OfflineSummary:
    knowledge, inputs = bundled_knowledge(), {}
    reader, distilled = (
        InputReader(knowledge.lexicon, relsim_data.MODELS),
        distillation_pairs(data, knowledge),
    )
    taught = (pair for relation in data.relations for pair in relation.pairs + relation.misses)
    pairs = sorted({*taught, *distilled})
    for done, pair in enumerate(pairs):
        progress.report("Reading the pairs of each relation", done, len(pairs))
        if read := reader.read(pair):
            inputs[pair] = read
    distilled = [pair for pair in distilled if pair in inputs]
    targets = dict(zip(distilled, teacher.encode(distilled, progress), strict=True))
    trainer = OfflineTrainer(data.relations, targets, inputs, reader, OfflineRecipe())
    *_, last_loss = trainer.train(progress)
    trainer.model().save(folder / OFFLINE_FILE)
    return OfflineSummary(str(folder / OFFLINE_FILE), len(inputs), last_loss)
