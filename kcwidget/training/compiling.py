"""Numba's decorator, typed so that a compiled function keeps its signature."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    # Fast math lets sums use vector instructions, so their rounding depends on the processor.
    return cast(Function, njit(fastmath=True)(function))
