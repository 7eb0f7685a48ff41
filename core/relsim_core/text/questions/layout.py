"""What a reader made of a text, so that the user can be told."""

from dataclasses import dataclass, field

from relsim_core.text.lines import quoted
from relsim_core.text.questions.drafts import QuestionDraft


@dataclass
class Layout:
    form: str
    drafts: list[QuestionDraft] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)
    skipped_lines: dict[int, str] = field(default_factory=dict)
    """Each line's text, or the reason for leaving it out."""
    skipped_columns: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def skip(self, number: int, text: str) -> None:
        self.skipped_lines[number] = quoted(text)

    @property
    def skipped(self) -> list[str]:
        lines = [f"line {number} ({why})" for number, why in sorted(self.skipped_lines.items())]
        return self.skipped_columns + lines
