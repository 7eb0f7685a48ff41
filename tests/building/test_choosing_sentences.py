import lzma

import numpy as np
import pytest

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.building.sentences.run import build_sentences
from relsim_core.building.sentences.screen import suits_a_lecture
from relsim_core.building.wordnet import WordNet
from relsim_core.errors import InputError
from relsim_core.relations.sentence_file import SentenceFile
from relsim_core.tasks.progress import Progress

PROSE = """\
A violin is a wooden instrument. It is an instrument like the violin. Dr. Lee plays a violin.
The violin ( ) is an instrument with strings.
In the morning some people carry a violin past a cello.
A guillotine is a machine for beheading a prisoner.
Violins, cellos and other instruments
"""


def build(folder, most, texts):
    for name, text in texts.items():
        (folder / name).write_bytes(lzma.compress(text.encode()))
    files, path = [folder / name for name in texts], folder / "sentences.npz"
    build_sentences(files, bundled_knowledge().lexicon, WordNet({}, {}), most, path, Progress())
    stored = SentenceFile(path)
    return [(text, work.name) for text, work in stored.sentences(np.arange(len(stored)))]


def test_only_whole_and_suitable_sentences_are_kept_each_with_its_work(tmp_path):
    entry = "cello: a large stringed instrument."
    kept = build(
        tmp_path, 99, {"wordnet.xz": f"{entry}\nhe plays the cello.", "simplewiki.xz": PROSE}
    )
    assert kept == [
        ("A violin is a wooden instrument.", "Simple English Wikipedia"),
        ("In the morning some people carry a violin past a cello.", "Simple English Wikipedia"),
        (entry, "WordNet 3.0"),
    ]


def test_a_statement_is_kept_before_a_mention(tmp_path):
    assert build(tmp_path, 1, {"wikipedia.xz": PROSE}) == [
        ("A violin is a wooden instrument.", "Wikipedia")
    ]


def test_a_file_that_cannot_be_credited_is_refused(tmp_path):
    with pytest.raises(InputError, match="no known credit"):
        build(tmp_path, 1, {"novel.xz": PROSE})


@pytest.mark.parametrize(
    ("text", "suits"),
    [
        ("A sextant is an instrument used in Essex.", True),
        ("The prisoners were tortured.", False),
        ("Black people are mentioned here.", False),
        ("It is a non-sexual matter.", False),
    ],
)
def test_the_screen_judges_whole_words(text, suits):
    assert suits_a_lecture(text) == suits


def test_old_dictionaries_are_not_quoted_on_peoples():
    text = "canoe: a boat used by some tribes."
    assert suits_a_lecture(text)
    assert not suits_a_lecture(text, is_dictionary=True)
