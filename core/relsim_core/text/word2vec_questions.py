"""word2vec's `questions-words.txt`: `: family`, and then lines such as `boy girl king queen`."""

import re

from relsim_core.text.gaps import GapQuestion
from relsim_core.text.lines import all_lines

SECTION = re.compile(r": ?([^\s:?_][^:?]*)")
_FOUR_WORDS = re.compile(" ".join([r"([A-Za-z0-9][A-Za-z0-9-]{0,60}+)"] * 4))
_PLAIN_SECTION = re.compile(r": ([A-Za-z0-9][\w -]{0,200})", re.ASCII)


def word2vec_questions(text: str) -> list[GapQuestion]:
    """Empty unless every line is just so. Such files are long, and the reader of gaps in general,
    which takes the less tidy ones, would need longer to read them than vectors to answer them."""
    questions, section = [], None
    for line in filter(None, map(str.strip, all_lines(text))):
        if section and (words := _FOUR_WORDS.fullmatch(line)):
            a, b, c, answer = words.groups()
            questions.append(GapQuestion.of((a, b, c, ""), (answer.lower(),), section))
        elif heading := _PLAIN_SECTION.fullmatch(line):
            section = heading[1]
        else:
            return []
    return questions
