"""A student's answers, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from relsim_core.documents.quizzes.explanation import Explanation
from relsim_core.relations.inventory import bridge_families

ALL_FAMILIES, NO_FAMILY = "all", "no bridge"


class Attempt(Struct, frozen=True):
    """One answer to a question with a key. It is stored, so never rename a field."""

    stem: tuple[str, str]
    family: str
    bridge: tuple[str, bool] | None
    """The name of the stem's first bridge, and whether it applies in reverse."""
    is_right: bool
    is_model_right: bool
    is_machine_made: bool
    had_hint: bool

    @staticmethod
    def of(explanation: Explanation, choice: int, had_hint: bool) -> "Attempt | None":
        """None for a question without a key, which is not scored."""
        question, bridge = explanation.question, explanation.bridge
        if question.answer is None:
            return None
        return Attempt(
            question.stem.terms,
            bridge_families().get(bridge.name, NO_FAMILY) if bridge else NO_FAMILY,
            (bridge.name, bridge.reverse) if bridge else None,
            is_right=choice == question.answer,
            is_model_right=explanation.pick == question.answer,
            is_machine_made=question.is_machine_made,
            had_hint=had_hint,
        )


@dataclass(frozen=True)
class ScoreLine:
    name: str
    answered: int
    right: int
    right_with_hint: int
    model_right: int
    machine_made: int

    @staticmethod
    def of(name: str, attempts: Sequence[Attempt]) -> "ScoreLine":
        return ScoreLine(
            name,
            len(attempts),
            sum(each.is_right for each in attempts),
            sum(each.is_right and each.had_hint for each in attempts),
            sum(each.is_model_right for each in attempts),
            sum(each.is_machine_made for each in attempts),
        )


@dataclass(frozen=True)
class PracticeScores:
    total: ScoreLine
    families: tuple[ScoreLine, ...]
    """The student's weakest first."""
    unvetted: ScoreLine
    """Of the questions that were not generated. The model vetted the others itself."""
    missed: tuple[tuple[str, bool], ...]
    """The bridges that were missed, and not since answered without a hint. The latest is first."""
    warning: str = ""

    @staticmethod
    def of(attempts: Sequence[Attempt], warning: str = "") -> "PracticeScores":
        by_family: dict[str, list[Attempt]] = {}
        missed: dict[tuple[str, bool], None] = {}
        for each in attempts:
            by_family.setdefault(each.family, []).append(each)
            if each.bridge and not (each.is_right and each.had_hint):
                missed.pop(each.bridge, None)
                if not each.is_right:
                    missed[each.bridge] = None
        families = (ScoreLine.of(*each) for each in by_family.items())
        return PracticeScores(
            ScoreLine.of(ALL_FAMILIES, attempts),
            tuple(sorted(families, key=lambda line: (line.right / line.answered, line.name))),
            ScoreLine.of("not generated", [each for each in attempts if not each.is_machine_made]),
            tuple(reversed(missed)),
            warning,
        )
