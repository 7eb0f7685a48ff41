"""Analogy questions, read from the forms in which people type and save them.

`reading` tells the form by its content and hands the text to `gift`, `json_lines`, `blocks`,
`tables` or `worksheets`. What is ambiguous is refused with its line, never guessed.
"""

from relsim_core.text.notation import parse_pair
from relsim_core.text.questions.reading import parse_questions, questions_in, read_questions

__all__ = ["parse_pair", "parse_questions", "questions_in", "read_questions"]
