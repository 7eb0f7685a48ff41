"""The manual's commands and code run, and its links lead somewhere."""

import gzip
import re
import shlex
from pathlib import Path

import pytest

import relsim_core
import relsim_data
from relsim_core.cli import build_parser, main
from relsim_core.documents.decks.files import read_deck
from relsim_core.text.questions import parse_questions
from support.corpora import WORKED_PHRASES, sentences_with

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# These need a server, a download or the public sets. Other tests run them against stand-ins.
ONLY_PARSED = re.compile(r"--encoder|wikipedia|infini-gram|opensearch:|CORPUS|SETS|\$DATA|SEMEVAL")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def commands(page):
    for block in blocks(page, "sh"):
        for line in block.replace("\\\n", "").splitlines():
            if found := re.match(r"(?:\.venv/bin/)?relsim (.*)", line):
                yield found[1].replace("$FROM", "--semeval SETS --bats SETS").replace("$HELD", "")


@pytest.fixture
def users_folder(tmp_path, monkeypatch):
    """The working folder, with the files that the manual's examples name."""
    text = "\n".join([*sentences_with(WORKED_PHRASES), *["cats and dogs.", "dogs and cats."] * 9])
    for folder in ("papers", "more-papers", "my-texts"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "text.txt").write_text(text)
    (tmp_path / "notes.txt.gz").write_bytes(gzip.compress(b"An enzyme binds its substrate."))
    questions = (relsim_data.QUESTIONS / "model-written-school.jsonl").read_text("utf-8")
    (tmp_path / "questions.txt").write_text("\n".join(questions.splitlines()[::30]))
    (tmp_path / "quiz.txt").write_text("oar:boat :: sand:beach, pedal:bike")
    (tmp_path / "nouns.txt").write_text("zinc\ntin\nsorrow\nlake\n")
    (tmp_path / "gaps.txt").write_text("bird:nest bee:?  Answer: hive")
    gaps = Path("resources/relsim_data/questions/model-written-gaps.tsv")
    (tmp_path / gaps).parent.mkdir(parents=True)
    (tmp_path / gaps).write_text("\n".join((ROOT / gaps).read_text("utf-8").splitlines()[:8]))
    monkeypatch.chdir(tmp_path)


@pytest.mark.usefixtures("users_folder")
@pytest.mark.parametrize("page", [p for p in PAGES if any(commands(p))], ids=lambda page: page.name)
def test_commands_run(page):
    for line in commands(page):
        arguments = shlex.split(line, comments=True)
        if ONLY_PARSED.search(line):
            assert build_parser().parse_args(arguments).run, line
        else:
            assert main(arguments) == 0, line


@pytest.mark.usefixtures("users_folder")
@pytest.mark.parametrize("code", [code for page in PAGES for code in blocks(page, "python")])
def test_code_runs_on_the_public_api_alone(code):
    imported = re.findall(r"^from (relsim\S*) import (.*)", code, re.M)
    assert {module for module, _ in imported} == {"relsim_core"}
    assert {name for _, names in imported for name in names.split(", ")} <= {*relsim_core.__all__}
    exec(code, {})


def test_the_sample_questions_and_deck_are_read(tmp_path):
    page = ROOT / "docs" / "questions.md"
    for sample in blocks(page, "text") + blocks(page, "json"):
        (question,) = parse_questions(sample)
        assert question.choices[question.answer].first == "pedal"
    (sample,) = blocks(ROOT / "docs" / "lectures.md", "json")
    (tmp_path / "deck.relsim").write_text(sample)
    assert read_deck(tmp_path / "deck.relsim").title == "Boats"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
