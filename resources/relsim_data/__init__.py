"""Where the bundled pack, models and questions lie. `CREDITS.md` says what they derive from."""

from pathlib import Path

FOLDER = Path(__file__).parent
PACK = FOLDER / "pack"
MODELS = FOLDER / "models"
QUESTIONS = FOLDER / "questions"
EXAMPLES = QUESTIONS / "examples.jsonl"
WORDS = FOLDER / "words"
BRIDGES = FOLDER / "bridges"
