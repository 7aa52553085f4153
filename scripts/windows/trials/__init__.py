"""What the download must be able to do under Wine, beyond what any installation must."""

from pathlib import Path

from scripts.trials import Installed
from scripts.windows.stand_ins import Listeners
from scripts.windows.steps import NAME
from scripts.windows.wine import Wine


class Download(Installed):
    """The game in `app`, run by its launcher in a folder beside that."""

    def __init__(self, wine: Wine, app: Path) -> None:
        super().__init__(["wine", app / f"{NAME}.exe"], app.parent / "download", wine.env)
        self.wine, self.app, self.listeners = wine, app, Listeners(wine, app)
