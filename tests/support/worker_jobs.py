"""Work for `Workers`, in a module that a spawned process can import."""

import os
import time
from pathlib import Path


def square(role, item):
    """The first process holds back until a worker has joined in, so that both take part."""
    number, joined, fault = item
    if role == "worker":
        Path(joined).touch()
        if fault == "dies":
            os._exit(1)
    elif not Path(joined).exists():
        time.sleep(0.1)
    if fault == "raises" and number >= 290:
        raise ValueError(number)
    return number**2, role


def worker_role():
    return "worker"
