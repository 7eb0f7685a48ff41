"""The sentence in which the encoder meets a pair, as token numbers."""

from pathlib import Path

from tokenizers import Tokenizer

PARTS = 3
"""The states that are read out: the mask's, and the mean of each term's tokens."""
_MASK = "<mask>"
_MOST_TOKENS = 200
"""Of a term. RoBERTa has 512 places, and a rare character takes several tokens."""

Prompt = tuple[list[int], list[int]]
"""The tokens, and for each the part that it is read out in, or -1."""


class Prompter:
    """`template` holds A, B and <mask>, each set off by spaces."""

    def __init__(self, tokenizer_file: Path, template: str) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer_file))
        marks = self._tokenizer.encode(f"<s>{_MASK}</s>", add_special_tokens=False)
        self._start, self._mask, self._end = marks.ids
        self._tokenizer.encode_special_tokens = True  # A typed “<mask>” is only text.
        self._words = template.split()

    def prompt(self, first: str, second: str = "") -> Prompt:
        slots = {_MASK: (0, ""), "A": (1, first), "B": (2, second)}
        tokens, parts = [self._start], [-1]
        for word in self._words:
            part, text = slots.get(word, (-1, word))
            space = "" if part < 0 and text in ".:" else " "
            found = self._tokenizer.encode(space + text, add_special_tokens=False).ids
            found = [self._mask] if word == _MASK else found[:_MOST_TOKENS]
            tokens += found
            parts += [part] * len(found)
        return [*tokens, self._end], [*parts, -1]
