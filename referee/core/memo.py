"""Working something out once for a value that several callers ask about."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def once_for_each(function: Callable[[T], R]) -> Callable[[T], R]:
    """Like a cached property of an immutable argument, for a function that lives elsewhere."""
    name = function.__name__

    @wraps(function)
    def remembering(argument: T) -> R:
        memo: dict[str, R] = argument.__dict__
        if name not in memo:
            memo[name] = function(argument)
        return memo[name]

    return remembering
