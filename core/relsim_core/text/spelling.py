"""How much of their spelling two words share."""

from os.path import commonprefix


def shared_start(left: str, right: str) -> int:
    return len(commonprefix([left, right]))  # noqa: RUF071


def shared_end(left: str, right: str) -> int:
    return shared_start(left[::-1], right[::-1])
