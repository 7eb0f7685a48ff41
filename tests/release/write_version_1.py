"""Writes `version-1/` with the code of release 0.1.0, and records what that code makes of it.

It uses the release's own modules, so it runs only against a checkout of commit e1320d4:

    R=path/to/e1320d4
    PYTHONPATH=$R:$R/core:$R/resources:$R/tests:tests python -m release.write_version_1

Run it only to add a case. A test that fails against these files has found a broken promise.
"""

import json
import os
import shutil
import tempfile
from dataclasses import replace
from importlib import import_module
from itertools import permutations
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

import relsim_data
from release.version_1 import FOLDER, STORED_FOLDER, command_arguments, field_types, relsim, without
from relsim_core import Pair, Solver, read_questions
from support.encoders import FakeEncoder
from support.planted import write_questions
from support.servers import InfiniGramServer, WikipediaServer

OSTRICH = "ostrich:bird cub:bear lion:cat"
PAPER = "--preset paper --svm svm/paper.npz"
SAME_ANSWERS = [
    *(
        f"count --file input/queries.txt --source {source}"
        for source in ("index", "index --unit sentences", "index --unit documents", "pack")
    ),
    "count 'cats and dogs' --source ngrams",
    *(
        f"{command} --source {source}"
        for source in ("index", "pack")
        for command in (
            f"solve {OSTRICH} {PAPER}",
            "patterns ostrich:bird --top 5",
            "complete ostrich:bird lion:? --top 2 --preset paper",
            "neighbours lion --top 3",
            "discover --top 3",
            "similarity zob:zod zob:xeb --model second-order",
            *(
                f"similarity lion:tiger ostrich:bird --model {model}"
                for model in ("default", "second-order", "bag-of-words", "skip-gram")
            ),
        )
    ),
    "solve --file input/asked.jsonl --svm svm/default.npz",
    f"solve {OSTRICH} --svm svm/default.npz --source index",
    "solve --file input/asked.jsonl --svm models/svm-default.npz",
]
SAME_FIELDS = [
    "solve puppy:dog kitten:cat nest:robin",
    "solve puppy:dog kitten:cat --preset paper",
    "complete puppy:dog kitten:? --top 3",
    "complete --file input/gaps.txt --top 3",
    "patterns puppy:dog",
    "count 'is a large *'",
    "report --file input/asked.jsonl --out page.html",
    "report --file lecture.relsim --out page.html",
    "evaluate analogies input/questions.jsonl",
    "evaluate analogies input/questions.jsonl --study --folds 2 --preset paper",
    "evaluate completion input/gaps.txt",
    "neighbours piano",
    "neighbours piano --model skip-gram",
    "similarity --file input/rated.csv",
    "discover input/lines.txt",
    "vectors export vectors.bin --source pack",
    "evaluate similarity input/rated.csv --model skip-gram",
    "evaluate antonyms input/rated.csv",
    "evaluate antonymy input/opposites.csv",
    "categorize --yes iron,copper --no joy,anger --words input/metals.csv --votes",
    "evaluate categories input/metals.csv --seeds 4 --draws 1",
    "index build new-index input/lines.txt input/picture.png",
    "index add index input/added.txt",
    "index learn index --forget",
    "pack build new-pack index",
    "train svm new.npz --file input/questions.jsonl --preset paper",
    "train antonymy new-models --pairs input/opposites.csv",
]
INPUT = {
    "more.jsonl": '{"text": "A lion and a tiger met. The tiger and lion fled."}\n'
    '{"text": "Émile saw lion and tiger, tiger and leopard, for $12. A lion is a large cat."}\n',
    "lines.txt": "".join(
        f"{start}{first} and {start}{second}\n"
        for start in ("zo", "vi", "qua", "xe")
        for first, second in permutations("bdfgkmnp", 2)
    ),
    "added.txt": "A lynx is a small cat.\n",
    "ngrams.txt": "cats and dogs\t2000\t8\t1\ncats and dogs\t2001\t5\t1\n",
    "queries.txt": "lion is a large cat\nostrich * * * bird\nlion and tiger\nlion is a *\n",
    "gaps.txt": "puppy:dog kitten:?  Answer: cat\nbig:small fast:?  Answer: slow\n",
    "rated.csv": "big,large,9\ncup,mug,8\ncup,coffee,3\nhot,cold,1\noak,elm,7\noak,spoon,0\n"
    "lion,tiger,7\nboat,ship,9\nboat,cloud,1\niron,copper,6\njoy,anger,2\nowl,zzqqx,1\n",
    "opposites.csv": "big,small,1\nhot,cold,1\nrich,poor,1\nbig,large,0\nfast,quick,0\n"
    "rich,wealthy,0\n",
    "metals.csv": "word,metal\niron,1\ncopper,1\nzinc,1\ntin,1\njoy,0\nanger,0\nenvy,0\nhope,0\n",
}
REWORDED = {"reason", "notes"}
"""Fields that hold a sentence for people to read."""


def released(name):
    """A name of the release, which this commit may have moved or renamed."""
    module, _, attribute = name.rpartition(".")
    return getattr(import_module(module), attribute)


def record(name, entries):
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    Path(f"recorded/{name}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


def answers(command):
    """Readings are kept only where the relation reader is the user's own."""
    left_out = REWORDED if "models/" in command else {*REWORDED, "reading", "agreement"}
    return without(relsim(command), left_out)


def write_input():
    for name, text in INPUT.items():
        Path("input", name).write_text(text, encoding="utf-8")
    Path("input/picture.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(32))
    shutil.copy(relsim_data.FOLDER / "teaching" / "made-up.txt", "input")
    school = read_questions(relsim_data.QUESTIONS / "model-written-school.jsonl")
    write_questions(Path("input/questions.jsonl"), school[:12])
    write_questions(Path("input/training.jsonl"), school[::10])
    asked = [
        ("puppy:dog", "kitten:cat", "nest:robin", "cow:calf"),
        ("teach:teacher", "paint:painter", "oak:tree", "hot:cold"),
        ("polar bear:arctic", "camel:desert", "nest:robbin"),
    ]
    lines = [
        json.dumps({"stem": stem.split(":"), "choice": [each.split(":") for each in choices]})
        for stem, *choices in asked
    ]
    Path("input/asked.jsonl").write_text("\n".join(lines), encoding="utf-8")


def write_sources():
    relsim("index build index input/made-up.txt input/lines.txt")
    relsim("index add index input/more.jsonl")
    relsim("index learn index")
    relsim("pack build pack index")
    relsim("index build ngrams input/ngrams.txt")
    source = released("relsim_core.evidence.saved.SavedSource")
    for each in (
        source("Émile's texts", "index"),
        source("A pack with counts", "pack", "infini-gram:http://127.0.0.1:9/"),
        source("A wiki", "wikipedia:http://127.0.0.1:9/w/api.php", contact="me@example.org"),
    ):
        released("relsim_core.evidence.saved.save_source")(each)


def write_trained_models():
    """What `relsim train svm` and `train analogies` write, the latter from three relations."""
    relsim("train svm svm/paper.npz --file input/training.jsonl --preset paper")
    relsim("train svm svm/default.npz --file input/training.jsonl")
    import_module("relsim_core.building.reader_training")._HIDDEN_UNITS = 12
    names = "X is a kind of Y", "X is made of Y", "X and Y are antonyms (adjectives)"
    written = released("relsim_core.building.relation_sets.written_relations")()
    relations = [replace(each, family=each.name) for each in written if each.name in names]
    taught = [replace(each, pairs=each.pairs[:40]) for each in relations]
    asked = [replace(each, pairs=each.pairs[40:55]) for each in relations]
    make = released("relsim_core.building.made_questions.make_questions")
    data = released("relsim_core.building.training_data.TrainingData")(
        taught, make(taught, 2), [], make(asked, 6), [], []
    )
    pack = released("relsim_core.evidence.opening.bundled_pack")()
    trainer = released("relsim_core.building.training.Trainer")(Path("models"), data, pack, quiet())
    list(trainer.train([FakeEncoder(*(each.pairs for each in relations))]))
    solver = Solver(svm="models/svm-default-base.npz", encoder=FakeEncoder())
    verdict = solver.solve("puppy:dog", "kitten:cat", "nest:robin")
    return without(verdict.to_json(), REWORDED)


def write_antonymy():
    relsim("train antonymy models --pairs input/opposites.csv")
    model = released("relsim_core.symmetric.antonymy.Antonymy").load(Path("models/antonymy.npz"))
    lexicon = Solver("pack").knowledge.lexicon
    return model.of_pairs(lexicon, [Pair("lion", "tiger"), Pair("ostrich", "bird")]).tolist()


def write_ranker():
    chance, path = np.random.default_rng(0), Path("models/completion.npz")
    tables = chance.normal(size=(30, 6, 2)).astype("f4")
    lesson = released("relsim_core.building.completion.Lesson")
    lessons = [lesson(["a", "b"], each, each[:, 0] == each[:, 0].max()) for each in tables]
    released("relsim_core.building.completion.fit_ranker")(lessons, quiet()).save(path)
    ranker = released("relsim_core.analogy.completion.ranker.Ranker").load(path)
    return ranker.scores({"a": np.array([-1.0, 0, 2]), "b": np.array([1.0, 3, 0])}).tolist()


def write_adapter():
    normal, path = np.random.default_rng(0).normal, Path("models/adapter-base.npz")
    shapes = {"head": (2, 3), "head.bias": 2, "map.up": (2, 3), "map.down": (2, 4)}
    shapes |= {"map.shift": 3, "map.inputs": (2, 4)}
    adapter = released("relsim_core.relations.adapter.Adapter")
    adapter("A <mask> B", 2, {name: normal(size=size) for name, size in shapes.items()}).save(path)
    loaded = adapter.load(path)
    matrices = {name: each.tolist() for name, each in loaded.matrices.items()}
    return {"template": loaded.template, "layers": loaded.layers, "matrices": matrices}


def quiet():
    return released("relsim_core.progress.Progress")()


def question_slides(wiki, web):
    decks = import_module("relsim_core.documents.decks")
    record_of = released("relsim_core.documents.decks.record.Record").of
    puppy, _, bear = read_questions("input/asked.jsonl")
    ostrich = replace(
        puppy, stem=Pair("ostrich", "bird"), choices=(Pair("cub", "bear"), Pair("lion", "cat"))
    )
    own = decks.Method("index", "paper", {"n": 20}, svm="svm/paper.npz")
    encoded = decks.Method(encoder="base", svm="models/svm-default-base.npz")
    solved = [
        (
            replace(ostrich, answer=1, group="Kinds"),
            own,
            Solver("index", "paper", parameters=own.parameters, svm=own.svm),
        ),
        (replace(puppy, choices=puppy.choices[:2]), decks.Method(), Solver()),
        (bear, encoded, Solver(encoder=FakeEncoder(), svm=encoded.svm)),
        (ostrich, decks.Method(wiki.spec), Solver(wiki.spec)),
        (ostrich, decks.Method("index", "paper"), Solver("index", "paper", counts=web.spec)),
    ]
    return [
        *(
            decks.QuestionSlide(question, method, record_of(question, solver), notes="Ask first.")
            for question, method, solver in solved
        ),
        decks.QuestionSlide(ostrich, decks.Method("teaching", "paper")),
    ]


def write_window_files(questions):
    """The deck, the preferences, and a copy of the deck as a crash would leave it."""
    decks = import_module("relsim_core.documents.decks")
    application = QApplication([])
    released("relsim_gui.theme.choose")("dark")
    window = released("relsim_gui.window.MainWindow")(preset="paper")

    def wait():
        for _ in range(20):
            released("PySide6.QtTest.QTest").qWait(50)
            while window.tasks.step:
                application.processEvents()

    window.show()
    wait()
    window.files.open(Path("input/questions.jsonl").absolute())
    wait()
    page = window.pages.open("Benchmark")
    window.files.open(Path("input/questions.jsonl").absolute())
    wait()
    page.form.run.click()
    wait()
    states = {
        "Benchmark": None,
        "Words": {"word": "accept", "others": ["reject"], "hidden": ["joint"]},
        "Categories": {"yes": ["oak"], "no": ["spoon"], "words": ["elm", "fork"]},
    }
    views = []
    for title, state in states.items():
        page = window.pages.open(title)
        if state:
            page.restore_view(state)
        wait()
        picture = released("relsim_gui.widgets.pictures.png_of")(
            page.grab().toImage().scaledToWidth(96)
        )
        views.append(decks.ViewSlide(title, title, page.view_state(), picture=picture))
    text = decks.TextSlide("Süß <b>analogies</b>", "One line\nand another", notes="Say hello.")
    sentence = decks.SentenceSlide("A pup is a young dog.", Pair("pup", "dog"))
    deck = decks.Deck("Every kind of slide", (text, sentence, *views, *questions))
    decks.write_deck(deck, Path("lecture.relsim"))
    window.workspace.use_source(released("relsim_core.evidence.saved.saved_sources")()[0])
    wait()
    history = [str(each.stem) for each in window.solve_page.lists.history.questions]
    for splitter in window.findChildren(released("relsim_gui.widgets.layouts.Splitter")):
        splitter.splitterMoved.emit(0, 1)
    wait()
    window.close()

    recovery = released("relsim_gui.decks.recovery.Recovery")()
    recovery.prepare(Path("lecture.relsim").absolute())
    decks.write_deck(decks.Deck("Not saved", (text, questions[0])), recovery.path)
    record("window", {"history": history})
    slides = decks.read_deck(Path("lecture.relsim")).slides
    verdicts = {n: s.record.verdict for n, s in enumerate(slides) if getattr(s, "record", None)}
    record("deck", {str(place): verdict.to_json() for place, verdict in verdicts.items()})


def write_all():
    for name in ("input", "recorded"):
        Path(name).mkdir()
    write_input()
    write_sources()
    models = {"encoder": write_trained_models(), "antonymy": write_antonymy()}
    record("models", {**models, "ranker": write_ranker(), "adapter": write_adapter()})
    lines = Path("input/made-up.txt").read_text(encoding="utf-8").splitlines()
    with WikipediaServer(lines) as wiki, InfiniGramServer(lines) as web:
        write_window_files(question_slides(wiki, web))
        Path("home/cache/replies-1.sqlite").unlink()
        commands = {
            f"solve {OSTRICH} {PAPER} --source wikipedia:SERVER/w/api.php": wiki,
            f"solve {OSTRICH} {PAPER} --source index --counts infini-gram:SERVER/": web,
        }
        cached = {}
        for command, server in commands.items():
            relsim(command.replace("SERVER", server.url))
            cached[command] = [server.url, answers(command.replace("SERVER", server.url))]
        record("cached-replies", cached)
    record("answers", {command: answers(command) for command in SAME_ANSWERS})
    record("arguments", command_arguments())


def keep(folder):
    """Leaves out locks and what is made again on demand, and names no folder of this computer."""
    left_out = shutil.ignore_patterns("*.lock", "teaching", "packs")
    shutil.rmtree(FOLDER, ignore_errors=True)
    shutil.copytree(folder, FOLDER, ignore=left_out)
    for path in FOLDER.rglob("*"):
        if path.suffix in (".json", ".ini", ".origin"):
            path.write_bytes(path.read_bytes().replace(bytes(folder), STORED_FOLDER.encode()))


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        os.chdir(folder)
        os.environ |= {"RELSIM_HOME": str(folder / "home"), "QT_QPA_PLATFORM": "offscreen"}
        write_all()
        keep(folder)
        record("fields", {each: sorted(field_types(relsim(each))) for each in SAME_FIELDS})
        shutil.copy("recorded/fields.json", FOLDER / "recorded")
        os.chdir(FOLDER)


if __name__ == "__main__":
    main()
