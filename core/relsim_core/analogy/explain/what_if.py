"""A question solved again with evidence switched off, parameters changed or its pairs turned."""

from dataclasses import dataclass, replace

from relsim_core.analogy.explain.contrast import number
from relsim_core.analogy.explain.shared_patterns import choice_patterns
from relsim_core.analogy.method.symmetries import SYMMETRIES
from relsim_core.analogy.scorer import Scorer
from relsim_core.analogy.settings import PARAMETERS, Settings, Switch
from relsim_core.analogy.verdict import TIE, ChoiceVerdict, Verdict, leaders, pick_among
from relsim_core.errors import InputError
from relsim_core.relations.bridge import PairBridge
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair, Question, choice_letter

TURNS = {
    "swap": "Swap stem and choice",
    "stem": "Reverse the stem",
    "choices": "Reverse the choices",
}
"""Swapping is the paper's Table 4: each choice in turn is the stem, and the stem its choice."""
_MOST_PATTERNS = 40


@dataclass(frozen=True)
class Scenario:
    settings: Settings
    turns: frozenset[str] = frozenset()

    def toggled(self, switch: Switch) -> "Scenario":
        return replace(self, settings=replace(self.settings, off=self.settings.off ^ {switch}))

    def turned(self, turn: str) -> "Scenario":
        start = self.with_bridge(None) if turn == "swap" else self
        return replace(start, turns=self.turns ^ {turn})

    def with_bridge(self, key: tuple[str, bool] | None) -> "Scenario":
        """The bridge of this name and direction is tried alone. None goes back to the stem's.
        It and a swap undo each other, since together they would try the same pair every time."""
        turns = self.turns - {"swap"} if key else self.turns
        return Scenario(replace(self.settings, bridge=key), turns)

    def with_parameter(self, name: str, value: int) -> "Scenario":
        return replace(self, settings=self.settings.changed({name: value}))

    def parameter(self, name: str) -> int:
        return getattr(self.settings, PARAMETERS[name][0])

    def changes(self, original: "Scenario") -> list[str]:
        names = {field: name for name, (field, _) in PARAMETERS.items()}.values()
        return [
            *(["a bridge of your choice"] if self.settings.bridge else []),
            *(f"without {switch}" for switch in sorted(self.settings.off)),
            *(
                f"{name} = {self.parameter(name)}"
                for name in names
                if self.parameter(name) != original.parameter(name)
            ),
            *(words.lower() for turn, words in TURNS.items() if turn in self.turns),
        ]

    def pairs(self, stem: Pair, choice: Pair) -> tuple[Pair, Pair]:
        """What takes the stem's part, and what the choice's."""
        stem = stem.reversed() if "stem" in self.turns else stem
        choice = choice.reversed() if "choices" in self.turns else choice
        return (choice, stem) if "swap" in self.turns else (stem, choice)


@dataclass(frozen=True)
class WhatIfResult:
    """In the order of the original's choices."""

    scenario: Scenario
    choices: tuple[ChoiceVerdict, ...]
    pick: int | None
    failures: tuple[str, ...]
    bridges: tuple[PairBridge, ...] = ()
    """The stem's. None are given when the pairs are swapped, as each choice then has its own."""

    @staticmethod
    def of(verdict: Verdict) -> "WhatIfResult":
        scenario = Scenario(verdict.settings)
        return WhatIfResult(
            scenario, verdict.choices, verdict.pick, verdict.searches.failures, verdict.bridges
        )


def suppose(
    scenario: Scenario, scorer: Scorer, question: Question, progress: Progress | None = None
) -> WhatIfResult:
    key, reader = scenario.settings.bridge, scorer.models.bridges
    if key and not (reader and key in reader.model.places):
        raise InputError(f"The models in use have no bridge “{key[0]}”.")
    scorer = replace(scorer, settings=scenario.settings)
    stems, pairs = zip(*(scenario.pairs(question.stem, p) for p in question.choices), strict=True)
    if "swap" not in scenario.turns:
        verdict = scorer.score(Question(stems[0], pairs), progress)
        return replace(WhatIfResult.of(verdict), scenario=scenario)
    verdicts = [scorer.score(Question(stem, pairs[:1]), progress) for stem in stems]
    choices = tuple(verdict.choices[0] for verdict in verdicts)
    failures = dict.fromkeys(why for verdict in verdicts for why in verdict.searches.failures)
    return WhatIfResult(scenario, choices, pick_among(choices, scenario.settings), tuple(failures))


def consequence(pinned: Verdict, now: WhatIfResult) -> str:
    if now.failures:
        return f"A search failed, so there is no pick. {now.failures[0]}"
    before = [choice.decision or 0.0 for choice in pinned.choices]
    after = [choice.decision or 0.0 for choice in now.choices]
    if now.pick == pinned.pick and all(
        abs(a - b) <= TIE for a, b in zip(before, after, strict=True)
    ):
        return "No decision value moves."
    if now.pick is None:
        return "There is no pick: the evidence that is left does not set one choice apart."
    if len(after) == 1:
        finding = "look" if after[0] > 0 else "do not look"
        return (
            f"The decision value goes from {number(before[0], '+')} to {number(after[0], '+')}: "
            f"the pairs {finding} analogous."
        )
    named = f"{choice_letter(now.pick)}, {pinned.choices[now.pick].pair}"
    if now.pick != pinned.pick:
        was = "none" if pinned.pick is None else choice_letter(pinned.pick)
        outcome = f"The pick changes from {was} to {named}, which leads by {_lead(after)}."
    else:
        outcome = f"The pick stays {named}. Its lead goes from {_lead(before)} to {_lead(after)}."
    top = leaders([choice.bridge_score or 0.0 for choice in now.choices])
    if now.scenario.settings.bridge and now.pick not in top:
        return f"{outcome} {choice_letter(top[0])} fits your bridge best, but is overruled."
    return outcome


def proposed_bridges(verdict: Verdict) -> list[tuple[str, bool]]:
    """The keys of those most worth trying: each of the stem's, and each choice's own first."""
    own = (bridge for choice in verdict.choices for bridge in choice.own_bridges[:1])
    return list(dict.fromkeys((each.name, each.reverse) for each in (*verdict.bridges, *own)))


def switches(verdict: Verdict, place: int) -> list[Switch]:
    """What bears on one choice and may be switched off. Patterns that add most come first."""
    choice, settings = verdict.choices[place], verdict.settings
    patterns = sorted(choice_patterns(choice), key=lambda each: -each.added)
    texts = list(dict.fromkeys(each.pattern for each in patterns))[:_MOST_PATTERNS]
    found = [
        *(Switch("group", group) for group in choice.contributions if settings.extended),
        *(Switch("symmetry", symmetry.name) for symmetry in SYMMETRIES),
        *(Switch("pattern", text) for text in texts),
        *(
            Switch("neighbour", neighbour.word, word.term)
            for word in (*verdict.stem_words, *choice.words)
            for neighbour in word.neighbours[: settings.neighbours if settings.extended else 0]
        ),
    ]
    return list(dict.fromkeys(found))


def _lead(values: list[float]) -> str:
    second, best = sorted(values)[-2:]
    return number(best - second)
