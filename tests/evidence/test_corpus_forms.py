"""Wrapped, tagged and wiki text give the sentences that their plain text would."""

import textwrap

import pytest

from relsim_core.evidence.corpus import unpacking
from relsim_core.evidence.corpus.reading import Corpus
from relsim_core.evidence.corpus.wikitext import wiki_lines
from relsim_core.text.file_reports import reading_files

STORY = [
    "The keeper of the park told Mrs. Okoye that a heron is a tall bird with a long neck.",
    "She did not believe him until she had walked to Lake Victoria and seen one standing there.",
    "It was a well-known place, and nobody who came to it in spring ever went away sorry.",
    "Was a heron a tall bird?",
    "Her notebook says that it is, and that it eats frogs whenever it can catch them.",
]


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "text").write_bytes(text.encode(encoding))
        return list(Corpus([tmp_path / "text"]).sentences())

    return read


def texts(sentences):
    return [each.text for each in sentences]


@pytest.mark.parametrize("width", [25, 33, 40, 52, 60, 72, 80, 100, 120])
@pytest.mark.parametrize("indent", ["", "    "])
def test_wrapped_prose_is_joined_at_any_width(read, width, indent):
    paragraph = textwrap.indent(textwrap.fill(" ".join(STORY), width), indent)
    found = read(f"Herons\n{paragraph}\n\nPart two\n\n{paragraph}\n".replace("\n", "\r\n"))
    assert texts(found) == ["Herons", *STORY, "Part two", *STORY]


def test_a_wrapped_sentence_is_traced_to_the_line_where_it_starts(read):
    found = read("A heron is a very tall\nbird. It eats all of the\nfrogs. So it goes on and\non.")
    assert [each.origin for each in found] == [f"text, line {n}" for n in (1, 2, 3)]


def test_no_sentence_is_cut_where_a_batch_ends(read, monkeypatch):
    monkeypatch.setattr(unpacking, "BATCH_CHARACTERS", 1000)
    found = read("\n\n".join([textwrap.fill(" ".join(STORY), 50)] * 9))
    assert texts(found) == STORY * 9
    assert found[-len(STORY)].origin == f"text, line {8 * 9 + 1}"


def test_a_word_broken_at_a_line_end_is_mended(read):
    (found,) = read("The heron is a bird that is well-\nknown for patiently stand-\ning in water.")
    assert found.text == "The heron is a bird that is well-known for patiently standing in water."


def test_a_list_in_wrapped_prose_stays_apart(read):
    items = ["- a heron that stands in the shallow water", "- a frog that hides under a broad leaf"]
    assert texts(read("\n".join([textwrap.fill(" ".join(STORY), 42), *items]))) == STORY + items


@pytest.mark.parametrize(
    "lines",
    [
        STORY,
        [each.rstrip(".?") for each in STORY],
        [each.lower().rstrip(".?") for each in STORY],
        ["Council votes to close the old bridge", "Heron seen in the city's largest park"] * 3,
        ["council votes to close the old bridge", "heron seen in u.s. national parks"] * 3,
        ["Council votes to close the bridge", "eBay buys a maker of garden tools"]
        + ["Are the herons coming back to us?", "Farmers count the cost of floods"] * 2,
        ["a heron is a tall bird", "a frog is a small animal", "is a newt a small animal too?"],
        [*STORY, "The height is given by the formula", "where the neck is stretched."],
        ["heron", "frog", "newt", "The end."],
    ],
)
def test_sentences_or_headlines_one_to_a_line_stay_apart(read, lines):
    assert texts(read("\n".join(lines))) == lines


TAGGED = [
    [("Herons", "NNS"), ("do", "VBP"), ("n't", "RB"), ("sing", "VB"), (".", ".")],
    [("A", "DT"), ("frog", "NN"), (",", ","), ("then", "RB"), ("?", ".")],
]


def tagged(token, between="\n", before="", after="\n\n"):
    rows = ([token.format(n, *pair) for n, pair in enumerate(each, 1)] for each in TAGGED)
    return "".join(before + between.join(row) + after for row in rows)


CONLLU = "{0}\t{1}\tlemma\t_\t_\t_\t0\tdep\t_\t_"
TAGGED_FORMS = {
    "CoNLL-U": tagged(CONLLU, before="# sent_id = 1\n"),
    "CoNLL-U with ranges": tagged(CONLLU)
    .replace("2\tdo\t", CONLLU.format("2-3", "don't") + "\n2\tdo\t")
    .replace("4\tsing", CONLLU.format("3.1", "ever") + "\n4\tsing"),
    "CoNLL-U with text": "# newdoc\n# text = Herons don't sing.\n" + tagged(CONLLU),
    "CoNLL-2003": "-DOCSTART- -X- -X- O\n\n" + tagged("{1} {2} I-NP O"),
    "CoNLL-2012": tagged("story 0 {0} {1} {2} * - - - - * -"),
    "numbered": tagged("{0}\t{1}\t{2}"),
    "vertical": '<text id="a">\n' + tagged("{1}\t{2}\tlemma", before="<s>\n", after="\n</s>\n"),
    "TreeTagger": tagged("{1}\t{2}\tlemma", after="\n").replace("\t.\t", "\tSENT\t"),
    "slashes": tagged("{1}/{2}", " ", after="\n"),
    "Brown": tagged("{1}/{2}", " ", "\t").replace("NN", "nn").replace("RB", "rb"),
    "underscores": tagged("{1}_{2}", " ", after="\n"),
    "trees": tagged("({2} {1})", "\n   ", "( (S (NP (-NONE- *)) ", "))\n"),
}


@pytest.mark.parametrize("form", TAGGED_FORMS)
def test_tagged_text_gives_its_words_once(read, form):
    assert texts(read(TAGGED_FORMS[form])) == ["Herons don't sing.", "A frog, then?"]


@pytest.mark.parametrize(
    "text",
    ["1\tHerons stand still\n2\tFrogs jump", "Paris TX\nGary IN\nBend OR", "and/or his/her in/out"],
)
def test_text_that_only_looks_tagged_keeps_all_its_words(read, text):
    assert " ".join(texts(read(text))).split() == text.split()


@pytest.mark.parametrize(
    "wikitext",
    [
        "A '''heron''' ({{IPA|x}}; {{lang|fr|''héron}}) is a [[bird]].",
        "A heron is a bird.<ref name=a>{{cite|title=''Open</ref><ref name=\"b\" />",
        "A heron is a bird.<ref>Never closed, p. 4",
        "A heron is a bird.<!-- never closed\nstill hidden",
        "[[Image:a.jpg|thumb|A [[b|c]] [sic] at [http://example.org d]]]\nA heron is a bird.",
        "[[File:a.jpg|thumb|Never closed\nA heron is a bird.",
        "[[ category : Birds ]][[fr:Héron]]A [[Heron (bird)|heron]] is a [[:bird]].",
        "{{Infobox\n| name = {{a|b}}\n| size = 3\nA heron is a bird.",
        '{{table start}}\n|-\n! Name !! Size\n| style="x" | a || b\n|}\nA heron is a bird.',
        ":{| class=x\n|\n{|\n| a\n|}\nloose text\n|}\nA heron is a bird.",
        "<gallery>\nFile:a.jpg|One\nb.jpg|Two\n</gallery>\nA heron is a bird.",
        "<table><tr><td><table></table>x</td></tr></table>A heron is a bird.<math>x^{{2</math>",
        '<div style="a:b">A <span class=x>heron</span> is<br/>a&nbsp;bird.</div>',
        "__NOTOC__\n== A [[heading]] ==\n----\n*# A heron is a bird. http://example.org/a",
        "A {{nowrap|heron is}} a [http://example.org bird].[http://example.org]",
    ],
)
def test_no_wikitext_leaks(wikitext):
    assert [" ".join(line.text.split()) for line in wiki_lines(wikitext, 1)] == [
        "A heron is a bird."
    ]


def test_a_measure_stays_in_its_sentence():
    (line,) = wiki_lines("It is {{convert|1|to|2|m|ft}} tall, and 3 < 4.", 1)
    assert line.text == "It is 1 to 2 m tall, and 3 < 4."


def test_a_named_code_page_is_used_and_reported(read):
    reports = []
    with reading_files("windows-1250", reports.append):
        assert texts(read("Łódź is a city.", "cp1250")) == ["Łódź is a city."]
    assert list(map(str, reports)) == [
        "Read the text from text as plain text, with each line kept apart, in Windows-1250."
    ]


def test_a_named_code_page_holds_after_a_long_start_in_ascii(read, monkeypatch):
    monkeypatch.setattr(unpacking, "_SAMPLE_BYTES", 20)
    with reading_files("cp1250"):
        assert read("It is a city. " * 5 + "Łódź.", "cp1250")[-1].text == "Łódź."
