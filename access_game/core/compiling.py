"""Lets a game have its search compiled by another process, without knowing any."""

from collections.abc import Callable
from typing import TypeAlias

# Compiles a search, or loads it from numba's cache. It must be possible to pickle it.
Build: TypeAlias = Callable[[], object]
# Gets a build, and what to call if the cache lacks it. Returns when the search is loaded.
Loader: TypeAlias = Callable[[Build, Callable[[], object]], object]


def _build_here(build: Build, _on_miss: Callable[[], object]) -> None:
    build()


_loader: Loader = _build_here


def load_with(loader: Loader) -> None:
    global _loader
    _loader = loader


def load(build: Build, on_miss: Callable[[], object]) -> None:
    """Calls `on_miss` before it waits for another process. Raises whatever the build raises."""
    _loader(build, on_miss)
