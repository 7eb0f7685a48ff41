"""The commands that write something to hand out."""

from pathlib import Path

from relsim_core.cli.commands.group import CommandGroup, positive
from relsim_core.documents.practice.levels import DEFAULT_LEVEL, LEVELS


def add_document_commands(commands: CommandGroup) -> None:
    parser = commands.add("report", "write questions or a deck as one web page", "reporting.report")
    parser.add_argument("--file", type=Path, required=True, help="a file of questions, or a deck")
    parser.add_argument("--out", type=Path, required=True, metavar="PAGE", help="the HTML file")

    parser = commands.add(
        "generate", "make new questions, marked as machine-made", "generating.generate"
    )
    parser.add_argument("--count", type=positive, required=True, metavar="N", help="how many")
    parser.add_argument("--level", choices=list(LEVELS), default=DEFAULT_LEVEL, type=str.lower)
    parser.add_argument(
        "--bridge",
        default="",
        metavar="TEXT",
        help="a family (part), a word (opposite) or a sentence ('X is a young Y')",
    )
    parser.add_argument("--seed", type=int, metavar="S", help="the same one repeats the questions")

    parser = commands.add("quiz", "write a worksheet, a self-marking page or GIFT", "quizzing.quiz")
    parser.add_argument("--file", type=Path, required=True, help="a file of questions, or a deck")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="PAGE", help="ending in .pdf, .html or .gift"
    )
    parser.add_argument("--key", action="store_true", help="write the key instead of the quiz")
    parser.add_argument("--title", help="the heading; by default, the file's name")
