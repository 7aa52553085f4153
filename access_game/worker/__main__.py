"""Where a worker's process begins."""

import os
import sys
from importlib import import_module

from access_game.worker.link import Link

if __name__ == "__main__":
    link = Link()
    import_module(sys.argv[1]).work(link, *link.order())
    # eSpeak aborts if Python shuts down in the usual way.
    os._exit(0)
