"""Training an adapter, so that pairs of one relation get near vectors."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from relsim_core.building.encoder.lora import (
    HAS_BFLOAT16,
    LowRankUpdate,
    linear_names,
    load_roberta,
    pooled_states,
    visit_linear_inputs,
)
from relsim_core.building.encoder.sampling import BatchSampler, TrainingBatch
from relsim_core.building.relation_sets import pairs_in
from relsim_core.relations.adapter import Adapter
from relsim_core.relations.checkpoints import TOKENIZER_FILE, WEIGHTS_FILE
from relsim_core.relations.encoder import DIMENSIONS
from relsim_core.relations.prompts import Prompt, Prompter
from relsim_core.relations.roberta import SHARED_INPUTS
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair, Question

_RANK = 8
_SHRINKAGE = 0.6
_TEMPERATURE = 0.1
_CONTRAST_WEIGHT = 0.25
_HEAD_RATE, _CLASS_RATE = 3e-5, 2e-3
_WARM_UP_STEPS = 15
_PAIRS_AT_ONCE = 64
_FIRST_PAIRS = 3
"""Of each relation, to start the head from."""


@dataclass(frozen=True)
class AdapterRecipe:
    template: str
    layers: int
    adapted: int
    steps: int
    rate: float


_TEMPLATE = ": A <mask> B"
"""RoBERTa's state for the first token says little about it, so that must not be A."""
RECIPES = {
    "base": AdapterRecipe(_TEMPLATE, layers=10, adapted=7, steps=1200, rate=1e-3),
    "large": AdapterRecipe(_TEMPLATE, layers=18, adapted=9, steps=1400, rate=7e-4),
}


class AdapterTrainer:
    def __init__(self, checkpoint: Path, recipe: AdapterRecipe, sampler: BatchSampler) -> None:
        self._recipe, self._sampler = recipe, sampler
        self._prompter = Prompter(checkpoint / TOKENIZER_FILE, recipe.template)
        self._model = load_roberta(checkpoint / WEIGHTS_FILE, recipe.layers)
        if HAS_BFLOAT16:
            for name in linear_names(range(recipe.layers)):
                self._model.get_submodule(name).bfloat16()
        torch.manual_seed(0)
        self._updates = {
            name: LowRankUpdate(self._model.get_submodule(name), _RANK)
            for name in linear_names(range(recipe.layers - recipe.adapted, recipe.layers))
        }
        self._competing = torch.tensor(sampler.classes.competing())
        self._centre_updates()
        self._start_head(*sampler.sample(_FIRST_PAIRS))

    def train(self, progress: Progress) -> Iterator[float]:
        """Yields each step's loss."""
        steps = self._recipe.steps
        factors = [each for update in self._updates.values() for each in (update.up, update.down)]
        optimiser = torch.optim.Adam(
            [
                {"params": factors, "lr": self._recipe.rate},
                {"params": [self._head], "lr": _HEAD_RATE},
                {"params": [self._classes], "lr": _CLASS_RATE},
            ],
            betas=(0.9, 0.98),
            fused=True,
        )
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / _WARM_UP_STEPS, 1, 1.5 * (1 - step / steps))
        )
        for step, batch in enumerate(islice(self._sampler.batches(), steps)):
            progress.report("Training the adapter", step, steps)
            loss = self._loss(batch)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(factors, 1.0)
            optimiser.step()
            schedule.step()
            yield loss.item()

    def accuracy(self, questions: Sequence[Question]) -> float:
        pairs = pairs_in(questions)
        with torch.no_grad():
            vectors = dict(zip(pairs, self._read_out(self._states(pairs)), strict=True))
        return fmean(
            np.argmax([vectors[each.stem] @ vectors[pair] for pair in each.choices]) == each.answer
            for each in questions
        )

    def adapter(self) -> Adapter:
        head = self._head / self._spread
        matrices = {"head": head, "head.bias": -head @ self._mean, **self._input_statistics()}
        for name, update in self._updates.items():
            up, down, offset = update.factors()
            matrices |= {f"{name}.up": up.T, f"{name}.down": down}
            matrices[f"{name}.shift"] = -up @ offset
        arrays = {name: matrix.detach().numpy() for name, matrix in matrices.items()}
        return Adapter(self._recipe.template, self._recipe.layers, arrays)

    def _start_head(self, pairs: list[Pair], classes: list[int]) -> None:
        """From a linear discriminant, so that no step is spent on a head that knows nothing."""
        states, labels = self._states(pairs), torch.tensor(classes)
        self._mean, self._spread = states.mean(dim=0), states.std(dim=0)
        standard = (states - self._mean) / self._spread
        members = (labels == torch.arange(len(self._competing))[:, None]).float()
        centres = functional.normalize(members, p=1) @ standard
        # scikit-learn's takes minutes here, as it makes a covariance for each class.
        within = torch.cov((standard - centres[labels]).T)
        within = within.lerp(torch.eye(len(within)), _SHRINKAGE)
        directions = torch.linalg.solve(within, centres.T)
        sizes, axes = torch.linalg.eigh(centres @ directions)
        head = (directions @ (axes / sizes.abs().sqrt())[:, -DIMENSIONS:]).T.contiguous()
        self._head = nn.Parameter(head / head.norm(dim=1).mean())
        self._classes = nn.Parameter(functional.normalize(centres @ head.T))

    def _loss(self, batch: TrainingBatch) -> Tensor:
        """Each pair should be nearest its class, and each stem nearest its answer."""
        groups = [batch.pairs, *batch.contrasts]
        prompts = self._prompts([pair for group in groups for pair in group])
        with torch.autocast("cpu", enabled=HAS_BFLOAT16):
            states = pooled_states(self._model, prompts)
        vectors, *contrasts = self._read_out(states).split(list(map(len, groups)))
        labels = torch.tensor(batch.classes)
        nearness = vectors @ functional.normalize(self._classes).T / _TEMPERATURE
        loss = functional.cross_entropy(
            nearness.masked_fill(~self._competing[labels], -1e4), labels
        )
        for contrast in contrasts:
            right, wrong = contrast[:2], contrast[2:]
            choices = torch.cat([(right[0] @ right[1]).expand(2, 1), right @ wrong.T], dim=1)
            missed = -(choices / _TEMPERATURE).log_softmax(dim=1)[:, 0].mean()
            loss = loss + _CONTRAST_WEIGHT / len(contrasts) * missed
        return loss

    def _centre_updates(self) -> None:
        """A few inputs are huge and nearly constant, and would drown what the updates learn."""

        def note(name: str, inputs: Tensor) -> None:
            if update := self._updates.get(name):
                spread = inputs.std(dim=0)
                update.mean = inputs.mean(dim=0)
                update.scale = (2 * spread.mean() / spread).clamp(max=1)

        self._visit_sample_inputs(note)

    def _input_statistics(self) -> dict[str, Tensor]:
        """Rounding to bytes loses least when a map's inputs are centred and of like size."""
        found = {}

        def note(name: str, inputs: Tensor) -> None:
            if not name.endswith(SHARED_INPUTS):
                mean = inputs.mean(dim=0)
                found[f"{name}.inputs"] = torch.stack([mean, (inputs - mean).abs().amax(dim=0)])

        self._visit_sample_inputs(note)
        return found

    def _visit_sample_inputs(self, note: Callable[[str, Tensor], None]) -> None:
        prompts = self._prompts(self._sampler.sample(1)[0][::9])
        with torch.autocast("cpu", enabled=HAS_BFLOAT16):
            visit_linear_inputs(self._model, prompts, note)

    def _states(self, pairs: Sequence[Pair]) -> Tensor:
        parts = (pairs[at : at + _PAIRS_AT_ONCE] for at in range(0, len(pairs), _PAIRS_AT_ONCE))
        with torch.no_grad(), torch.autocast("cpu", enabled=HAS_BFLOAT16):
            return torch.cat([pooled_states(self._model, self._prompts(part)) for part in parts])

    def _read_out(self, states: Tensor) -> Tensor:
        return functional.normalize((states - self._mean) / self._spread @ self._head.T)

    def _prompts(self, pairs: Sequence[Pair]) -> list[Prompt]:
        return [self._prompter.prompt(*pair.terms) for pair in pairs]
