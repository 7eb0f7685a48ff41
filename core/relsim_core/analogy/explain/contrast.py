"""Why this choice and not that one: the margin between them, and what it is made of."""

from dataclasses import dataclass

from relsim_core.analogy.verdict import TIE, ChoiceVerdict, Verdict
from relsim_core.text.pairs import choice_letter

CLOSE_MARGIN = 0.25
"""A quarter of the SVM's own margin."""
_NAMED_GROUPS = 2


@dataclass(frozen=True)
class Contrast:
    this: ChoiceVerdict
    that: ChoiceVerdict
    margin: float
    """This decision value less that one."""
    gains: dict[str, float]
    """Each group's contribution to this, less its contribution to that. They add up to `margin`."""

    @staticmethod
    def of(this: ChoiceVerdict, that: ChoiceVerdict) -> "Contrast | None":
        """None when a failed search left either without a decision value."""
        if this.decision is None or that.decision is None:
            return None
        gains = {
            group: (value or 0.0) - (that.contributions[group] or 0.0)
            for group, value in this.contributions.items()
        }
        return Contrast(this, that, this.decision - that.decision, gains)

    @property
    def sentence(self) -> str:
        """Its numbers are those of `gains`: above 0 speaks for this choice."""
        if abs(self.margin) <= TIE:
            return f"{self.this.pair} ties with {self.that.pair}."
        sign, verb = (1, "leads") if self.margin > 0 else (-1, "trails")
        manner = "narrowly " if abs(self.margin) < CLOSE_MARGIN else ""
        against = named_groups(self.gains, -sign, 1, least=abs(self.margin) / 5)
        return (
            f"{self.this.pair} {manner}{verb} {self.that.pair} by {number(abs(self.margin))}"
            f"{owed_to(self.gains, sign)}{against and f', in spite of {against}'}."
        )


def ranking(verdict: Verdict) -> list[int]:
    """The choices' places, the highest decision value first and the failed ones last."""
    values = [choice.decision for choice in verdict.choices]
    return sorted(range(len(values)), key=lambda n: (values[n] is None, -(values[n] or 0.0)))


def rivals(verdict: Verdict, own_answer: int | None = None) -> tuple[int, int]:
    """The two choices most worth comparing, of two or more: the key, else the leader, against a
    student's answer if that differs, else against the best of the rest."""
    order, key = ranking(verdict), verdict.question.answer
    this = order[0] if key is None else key
    if own_answer is not None and own_answer != this:
        return this, own_answer
    return this, next(place for place in order if place != this)


def marking(verdict: Verdict, own_answer: int | None = None) -> str:
    """How a student's answer and the pick stand against the key. Empty with nothing to mark."""

    def named(place: int) -> str:
        return f"{choice_letter(place)}, {verdict.question.choices[place]}"

    pick, key = verdict.pick, verdict.question.answer
    said = []
    if own_answer is not None and key is not None:
        said.append(
            "Your answer matches the key."
            if own_answer == key
            else f"You answered {named(own_answer)}, but the key is {named(key)}."
        )
    elif own_answer is not None and pick is not None:
        said.append(
            "The app picks your answer too."
            if own_answer == pick
            else f"You answered {named(own_answer)}; the app picks {named(pick)}."
        )
    if key is not None:
        if pick is None:
            said.append(f"The app makes no pick, so it misses the key, {named(key)}.")
        elif pick != key:
            said.append(
                f"The app disagrees with the key: it picks {named(pick)}, not {named(key)}. "
                "If the key is right, the app is wrong."
            )
        else:
            said.append("The app agrees with the key.")
    return " ".join(said)


def owed_to(shares: dict[str, float], sign: int) -> str:
    largest = max(sign * share for share in shares.values())
    named = named_groups(shares, sign, _NAMED_GROUPS, least=max(0.0, largest / 10))
    return named and f", owing most to {named}"


def named_groups(shares: dict[str, float], sign: int, most: int, least: float) -> str:
    """The groups that pull furthest in the direction of `sign`, each by more than `least`."""
    ranked = sorted(shares, key=lambda group: -sign * shares[group])[:most]
    return " and ".join(
        f"{group} ({number(shares[group], '+')})"
        for group in ranked
        if sign * shares[group] > least
    )


def number(value: float, sign: str = "") -> str:
    text = f"{value:{sign}.2f}" if abs(value) >= 0.005 else f"{value:{sign}.1g}"
    return text.replace("-", "−")
