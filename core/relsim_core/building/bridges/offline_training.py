"""Training the offline relation model. Each pair of a relation should be nearest that relation's
learnt centre, and further pairs should get the vectors that the large encoder gives them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from statistics import fmean

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from relsim_core.building.encoder.lora import HAS_BFLOAT16
from relsim_core.building.relation_classes import RelationClasses
from relsim_core.building.relation_sets import Relation
from relsim_core.relations.encoder import DIMENSIONS
from relsim_core.relations.offline_inputs import BUCKETS, MOST_CUES, InputReader, PairInputs
from relsim_core.relations.offline_model import OfflineModel
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair

_MISS_WEIGHT, _DISTILLATION_WEIGHT = 2.0, 4.0


@dataclass(frozen=True)
class OfflineRecipe:
    word_units: int = 256
    side_units: int = 256
    cue_units: int = 64
    hidden_units: int = 768
    dropout: float = 0.3
    temperature: float = 0.1
    epochs: int = 22
    batch: int = 512
    rate: float = 2e-3
    decay: float = 0.1


class _Network(nn.Module):  # type: ignore[misc]
    """`OfflineModel.encode` does the same without PyTorch."""

    def __init__(self, word_size: int, measures: int, recipe: OfflineRecipe) -> None:
        super().__init__()
        self.word = nn.Linear(word_size, recipe.word_units)
        self.sides = nn.Linear(word_size, 2 * recipe.side_units)
        self.cues = nn.EmbeddingBag(BUCKETS, recipe.cue_units, mode="sum")
        nn.init.normal_(self.cues.weight, std=0.05)
        joined = (
            2 * (recipe.word_units + recipe.cue_units) + recipe.side_units + word_size + measures
        )
        self.hidden = nn.Linear(joined, recipe.hidden_units)
        self.deeper = nn.Linear(recipe.hidden_units, recipe.hidden_units)
        self.output = nn.Linear(recipe.hidden_units, DIMENSIONS)
        self.drop = nn.Dropout(recipe.dropout)

    def forward(
        self, words: Tensor, buckets: Tensor, strengths: Tensor, measures: Tensor
    ) -> Tensor:
        """The first three have shape (pairs, 2, …), for the first word or order and the second."""
        cues = self.cues(
            buckets.flatten(0, 1), per_sample_weights=self.drop(strengths).flatten(0, 1)
        )
        products, words = self.drop(words.prod(dim=1)), self.drop(words)
        sides = self.sides(words).unflatten(2, (2, -1))
        parts = self.word(words).flatten(1), sides[:, 0, 0] * sides[:, 1, 1], products
        joined = torch.cat([*parts, cues.reshape(len(words), -1), measures], dim=1)
        hidden = self.drop(self.hidden(joined).relu())
        hidden = hidden + self.drop(self.deeper(hidden).relu())
        return functional.normalize(self.output(hidden).float())


class OfflineTrainer:
    def __init__(
        self,
        relations: Sequence[Relation],
        targets: Mapping[Pair, Array],
        inputs: Mapping[Pair, PairInputs],
        reader: InputReader,
        recipe: OfflineRecipe,
    ) -> None:
        """`targets` has the encoder's vectors. `inputs` has their pairs, and those of the
        relations whose words are known."""
        self._recipe, classes = recipe, RelationClasses(relations)
        rows = [row for each in classes.members for row in each if row[0] in inputs]
        members = len(rows)
        rows += [row for row in classes.misses if row[0] in inputs]
        self._is_miss = torch.arange(len(rows)) >= members
        read = [inputs[pair] for pair in (*(pair for pair, _, _ in rows), *targets)]
        self._targets = torch.from_numpy(np.array([*targets.values()], np.float32))
        self._labels = torch.tensor([both for _, *both in rows])
        self._competing = torch.tensor(classes.competing())
        entries, places = np.unique([each.entries for each in read], return_inverse=True)
        self._vectors = torch.from_numpy(reader.word_vectors(entries)).float()
        self._words = torch.from_numpy(places.reshape(-1, 2))
        self._measures = torch.from_numpy(np.array([each.measures for each in read]))
        self._buckets, self._strengths = _padded_cues(read)
        torch.manual_seed(0)
        self._network = _Network(self._vectors.shape[1], self._measures.shape[2], recipe)
        self._centres = nn.Parameter(0.1 * torch.randn(len(self._competing), DIMENSIONS))

    def train(self, progress: Progress) -> Iterator[float]:
        """Yields each epoch's mean loss. An epoch has each pair once, in one order or the other."""
        recipe, size = self._recipe, len(self._labels)
        parameters = [*self._network.parameters(), self._centres]
        optimiser = torch.optim.AdamW(parameters, weight_decay=recipe.decay, fused=True)
        steps = recipe.epochs * ceil(size / recipe.batch)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, recipe.rate, steps, pct_start=0.1)
        orders = torch.randint(2, (size,))
        for epoch in range(recipe.epochs):
            progress.report("Training the offline model", epoch, recipe.epochs)
            losses, orders = [], 1 - orders
            for rows in torch.randperm(size).split(recipe.batch):
                loss = self._class_loss(rows, orders[rows]) + self._distillation_loss()
                optimiser.zero_grad()
                torch.autograd.backward(loss)
                optimiser.step()
                schedule.step()
                losses.append(loss.item())
            yield fmean(losses)

    def model(self) -> OfflineModel:
        weights = self._network.state_dict()
        return OfflineModel({name: weight.numpy().copy() for name, weight in weights.items()})

    def _vectors_of(self, rows: Tensor, orders: Tensor) -> Tensor:
        both = rows[:, None], torch.stack([orders, 1 - orders], dim=1)
        words, cues = self._vectors[self._words[both]], (self._buckets[both], self._strengths[both])
        with torch.autocast("cpu", enabled=HAS_BFLOAT16):
            return self._network(words, *cues, self._measures[rows, orders])

    def _distillation_loss(self) -> Tensor:
        drawn = torch.randint(len(self._targets), (self._recipe.batch // 2,))
        vectors = self._vectors_of(len(self._labels) + drawn, torch.zeros_like(drawn))
        return _DISTILLATION_WEIGHT * (1 - (vectors * self._targets[drawn]).sum(dim=1)).mean()

    def _class_loss(self, rows: Tensor, orders: Tensor) -> Tensor:
        vectors, labels = self._vectors_of(rows, orders), self._labels[rows, orders]
        nearness = vectors @ functional.normalize(self._centres).T / self._recipe.temperature
        losses = functional.cross_entropy(
            nearness.masked_fill(~self._competing[labels], -1e4), labels, reduction="none"
        )
        # A near miss should be in any class but the one that it comes near.
        of_misses = -torch.log1p(-0.999 * torch.exp(-losses))
        return torch.where(self._is_miss[rows], _MISS_WEIGHT * of_misses, losses).mean()


def _padded_cues(inputs: Sequence[PairInputs]) -> tuple[Tensor, Tensor]:
    """The cues of each pair and order, and their strengths."""
    shape = len(inputs), 2, MOST_CUES
    buckets, strengths = np.zeros(shape, np.int64), np.zeros(shape, np.float32)
    for row, each in enumerate(inputs):
        for order, cues in enumerate(each.cues):
            buckets[row, order, : len(cues)] = list(cues)
            strengths[row, order, : len(cues)] = list(cues.values())
    return torch.from_numpy(buckets), torch.from_numpy(strengths)
