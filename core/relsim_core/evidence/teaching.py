"""The name of the teaching corpus, which `opening.py` opens."""

TEACHING = "teaching"
