"""`relsim train encoder`: one size's adapter, from the published weights to its file."""

from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from relsim_core.building.encoder.sampling import BatchSampler
from relsim_core.building.encoder.training import RECIPES, AdapterTrainer
from relsim_core.building.training_data import TrainingData
from relsim_core.relations.adapter import adapter_file
from relsim_core.relations.checkpoints import CHECKPOINTS
from relsim_core.relations.downloading import download
from relsim_core.tasks.progress import Progress

_LAST_STEPS = 25
_CHECKED_QUESTIONS = 300


@dataclass(frozen=True)
class AdapterSummary:
    model: str
    steps: int
    last_loss: float
    hard_questions: float
    """Accuracy of the vectors alone, on pairs that it was not trained on."""
    untaught_relations: float


def train_adapter(
    folder: Path, size: str, data: TrainingData, progress: Progress
) -> AdapterSummary:
    checkpoint = download(CHECKPOINTS[size], progress)
    progress.report("Starting the adapter's read-out")
    trainer = AdapterTrainer(checkpoint, RECIPES[size], BatchSampler(data))
    losses = list(trainer.train(progress))
    path = folder / adapter_file(size)
    trainer.adapter().save(path)
    progress.report("Checking the adapter")
    return AdapterSummary(
        str(path),
        len(losses),
        fmean(losses[-_LAST_STEPS:]),
        trainer.accuracy(data.hard[:_CHECKED_QUESTIONS]),
        trainer.accuracy(data.untaught),
    )
