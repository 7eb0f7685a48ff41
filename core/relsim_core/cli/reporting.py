"""`relsim report`."""

from relsim_core.cli.options import Arguments, open_solver
from relsim_core.cli.output import print_summary, terminal_progress
from relsim_core.documents import decks, reports
from relsim_core.documents.overwriting import check_outputs
from relsim_core.documents.reports.handout import deck_page
from relsim_core.errors import SourceError
from relsim_core.storage.atomic import save_whole
from relsim_core.text.questions import read_questions


def report(arguments: Arguments) -> None:
    file, out = arguments.file, arguments.out
    check_outputs([out], [file, arguments.svm])
    if decks.is_deck(file):
        deck = decks.prepare_deck(decks.read_deck(file))
        records = [each.record for each in deck.slides if isinstance(each, decks.QuestionSlide)]
        verdicts = [record.verdict for record in records if record]
        page = deck_page(deck)
    else:
        questions, solver, verdicts = read_questions(file), open_solver(arguments), []
        with terminal_progress() as progress:
            for question in questions:
                progress.report("Solving", len(verdicts), len(questions))
                verdicts.append(solver.solve(question))
        page = reports.verdicts_page(verdicts, file.stem, solver.occurrences)
    # A file's name may hold bytes that are no text.
    save_whole(out, page.encode(errors="replace"))
    picked = sum(verdict.pick is not None for verdict in verdicts)
    print_summary({"page": str(out), "questions": len(verdicts), "picks": picked}, arguments.json)
    if failures := [failure for verdict in verdicts for failure in verdict.searches.failures]:
        raise SourceError(failures[0])
