"""Writing a file that the user named."""

import os
import uuid
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.stored import writing


def save_whole(path: Path, content: bytes) -> None:
    """The old file stays whole until the new one is on the disk."""
    with writing(path):
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise InputError(f"Cannot write {path}: it is a folder or a device, not a file.")
        draft = target.with_name(f".{uuid.uuid4().hex[:12]}.draft")
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
