"""Caching a method's results for as long as its object lives, and no longer."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar, cast
from weakref import WeakMethod

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


def weak_lru_cache(method: Callable[Parameters, Result], size: int) -> Callable[Parameters, Result]:
    """For a cache kept on the method's own object. `lru_cache` would hold that object in a cycle,
    so that its arrays and mapped files outlived their last use until a full garbage collection."""
    reference: Any = WeakMethod(method)
    cached = lru_cache(size)(lambda *arguments, **named: reference()(*arguments, **named))
    return cast(Callable[Parameters, Result], cached)
