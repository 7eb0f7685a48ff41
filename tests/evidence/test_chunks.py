from itertools import accumulate

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from relsim_core.evidence.corpus.chunks import ChunkNumbers, Chunks
from relsim_core.evidence.corpus.encoding import PassageTokenizer, Translator
from relsim_core.evidence.corpus.formats import plain_lines
from relsim_core.evidence.corpus.passages import Passage
from relsim_core.text.tokens import tokenize

PIECES = st.sampled_from([*"ab \t\n\xa0\u2003é語", "abcdefgh", "abcdefg"])
LINES = st.lists(st.lists(PIECES, max_size=8).map("".join), max_size=5)


@given(st.lists(LINES, max_size=3))
def test_chunks_are_those_of_split_and_each_keeps_one_number(batches):
    table, known = ChunkNumbers(sum(len(" ".join(lines).split()) for lines in batches)), [None]
    for lines in batches:
        chunks, expected = Chunks(lines), " ".join(lines).split()
        assert chunks.texts(np.arange(len(chunks))) == expected
        assert chunks.through_line.tolist() == [*accumulate(len(line.split()) for line in lines)]
        numbers, new = table.number(chunks)
        known += new
        assert [known[number] for number in numbers] == expected
    assert len(set(known)) == len(known)


def test_batches_translate_alike_when_their_tokenizer_forgets_its_words():
    texts = ["owls hoot, owls hunt", "", "bats hunt moths", "owls", "moths hoot never", "bats"]
    for remembered in (4, 100):
        tokenizer = PassageTokenizer(remembered)
        translator = Translator(lambda words: np.array(words, object))
        for text in texts:
            batch = tokenizer.tokenize([Passage(0, plain_lines, text)])
            assert tuple(translator.translate(batch)) == tokenize(text)
