"""Leads numba to the compiled solvers of the download. shipped_solvers.pth names it."""

from numba.core.caching import InTreeCacheLocator


class Locator(InTreeCacheLocator):
    """Finds the cache beside the source, also in a folder that the player cannot write to."""

    def ensure_cache_path(self) -> None:
        """numba would try to write a file here, and compile anew if it could not."""
