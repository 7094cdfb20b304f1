"""Going on in a forked process, which has its parent's objects but none of their threads."""

import ctypes
import os
import threading
import weakref
from collections.abc import Callable
from functools import cache
from typing import Generic, TypeVar

T = TypeVar("T")


class PerProcess(Generic[T]):
    """A value that owns threads. Each process makes its own with `make`, on first use."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make
        self._made: list[T] = []
        self._lock = threading.Lock()

    def __call__(self) -> T:
        with self._lock:
            if not self._made:
                self._made.append(self._make())
                _in_use().add(self)
            return self._made[0]

    def abandon(self) -> None:
        # The parent's value must never be destroyed here: that would wait for threads that are not there.
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(self._made))
        self._made = []
        self._lock = threading.Lock()


@cache
def after_fork(action: Callable[[], None]) -> None:
    """Run `action` in each process that is forked from this one from now on."""
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=action)


@cache
def _in_use() -> weakref.WeakSet[PerProcess]:
    values: weakref.WeakSet[PerProcess] = weakref.WeakSet()

    def abandon_all() -> None:
        for value in values:
            value.abandon()

    after_fork(abandon_all)
    return values
