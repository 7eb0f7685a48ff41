"""`relsim generate`."""

from relsim_core.cli.options import Arguments
from relsim_core.cli.output import print_json, terminal_progress
from relsim_core.documents.practice.generator import generate_questions
from relsim_core.documents.quizzes.explanation import as_typed
from relsim_core.text.pairs import choice_letter


def generate(arguments: Arguments) -> None:
    with terminal_progress() as progress:
        made = generate_questions(
            arguments.count, arguments.level, arguments.bridge, arguments.seed, progress
        )
    if arguments.json:
        for each in made:
            print_json(each.to_json())
        return
    print(f"# {made[0].question.group}\n# seed {made[0].seed}")
    for number, each in enumerate(made, 1):
        question = each.question
        print(f"\n{number}. {as_typed(question.stem)}")
        for place, choice in enumerate(question.choices):
            print(f"   {choice_letter(place)}. {as_typed(choice)}")
        print(f"   Answer: {choice_letter(question.answer or 0)}")
        print(f"   # {each.bridge.template}")
