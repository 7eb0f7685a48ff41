from itertools import accumulate, pairwise

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from relsim_core.evidence.corpus.chunk_numbers import ChunkNumbers
from relsim_core.evidence.corpus.chunk_table import ChunkTable
from relsim_core.evidence.corpus.chunk_tokens import tokens_of_chunks
from relsim_core.evidence.corpus.chunks import Chunks
from relsim_core.evidence.corpus.encoding import PassageTokenizer, Translator
from relsim_core.evidence.corpus.formats import plain_lines
from relsim_core.evidence.corpus.passages import Passage
from relsim_core.text.sentences import ending
from relsim_core.text.tokens import cut_any_chunk, tokenize

PIECES = st.sampled_from([*"ab \t\x01\x85\xa0\u2003\u200b\u3000é語𝒶", "abcdefgh", "abcdefg"])
LINES = st.lists(st.lists(PIECES, max_size=8).map("".join), max_size=5)
TRICKY = [*"'(\".,;!?)]-_$/\\aBsS1é’\xad\x0e¨", "'s", "n't", "NUM", "Dr", "approx", "Cannot", "al"]


def chunks_of(lines):
    return Chunks("".join(f"{line}\n" for line in lines).encode())


@given(st.lists(LINES, max_size=3))
def test_chunks_are_those_of_split_and_each_keeps_one_number(batches):
    table, known = ChunkNumbers(), [None]
    for lines in batches:
        chunks, expected = chunks_of(lines), " ".join(lines).split()
        assert chunks.texts(np.arange(len(chunks))) == expected
        assert chunks.through_line.tolist() == [*accumulate(len(line.split()) for line in lines)]
        numbers, new = table.number(chunks)
        known += chunks.texts(new)
        assert [known[number] for number in numbers] == expected
    assert len(set(known)) == len(known)


@settings(max_examples=10)
@given(st.randoms(use_true_random=True))
def test_chunks_cut_together_follow_the_full_rules(chance):
    texts = ["".join(chance.choices(TRICKY, k=chance.randint(1, 5))) for _ in range(3000)]
    chunks = chunks_of(texts)
    numbers, new = ChunkNumbers().number(chunks)
    cut = ChunkTable().cut(numbers, tokens_of_chunks(chunks.as_lines(new)))
    words = [cut.new_words[number] for number in cut.tokens]
    found = list(zip(words, cut.capitals.tolist(), strict=True))
    for text, (start, end) in zip(texts, pairwise([0, *cut.token_ends]), strict=True):
        expected = [(token.lower(), token[0].isupper()) for token in cut_any_chunk(text)]
        assert found[start:end] == expected, text
    assert cut.endings.tolist() == list(map(ending, texts))


def test_batches_translate_alike_when_their_tokenizer_forgets_its_words():
    texts = ["owls hoot, owls hunt", "", "bats hunt moths", "owls", "moths hoot never", "bats"]
    for remembered in (4, 100):
        tokenizer = PassageTokenizer(remembered)
        translator = Translator(lambda words: np.array(words, object))
        for text in texts:
            batch = tokenizer.tokenize([Passage(0, plain_lines, text)])
            assert tuple(translator.translate(batch)) == tokenize(text)
