"""`relsim quiz`."""

from dataclasses import asdict

from relsim_core.cli.options import Arguments, open_solver
from relsim_core.cli.output import print_json, print_summary, terminal_progress, warn
from relsim_core.documents.overwriting import check_outputs
from relsim_core.documents.quizzes.opening import titled_questions
from relsim_core.documents.quizzes.writing import quiz_format, write_quiz


def quiz(arguments: Arguments) -> None:
    quiz_format(arguments.out)
    check_outputs([arguments.out], [arguments.file, arguments.svm])
    title, questions = titled_questions(arguments.file)
    title, solver = arguments.title or title, open_solver(arguments)
    with terminal_progress() as progress:
        summary = write_quiz(
            questions, title, arguments.out, solver, progress, is_key=arguments.key
        )
    if arguments.json:
        print_json(asdict(summary))
    else:
        print_summary({"page": summary.page, "questions": summary.questions}, as_json=False)
    for warning in summary.warnings():
        warn(warning)
