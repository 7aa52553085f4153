"""Hindernislauf, also known as Malefiz."""

from pathlib import Path
from typing import Any

from access_game.core.game import Arrangement, Board, Commands, Computer, Game, Narration
from access_game.core.lessons import Tutorial
from access_game.core.notation import Notation
from access_game.core.views.handout import Handout
from access_game.games.hindernislauf import advice, arrange, commands, computer, narration
from access_game.games.hindernislauf.commands import buttons, looking, playing, previews, walking
from access_game.games.hindernislauf.lessons import LESSONS
from access_game.games.hindernislauf.narration.listener import SETTINGS
from access_game.games.hindernislauf.results import results
from access_game.games.hindernislauf.rules import RULES
from access_game.games.hindernislauf.views.panel import panel
from access_game.games.hindernislauf.views.picture import picture
from access_game.games.hindernislauf.views.progress import progress
from access_game.games.hindernislauf.views.tactile import TACTILE


def _notation() -> Notation[Any]:
    from access_game.games.hindernislauf.notation import NOTATION

    return NOTATION


def _handout() -> Handout[Any]:
    from access_game.games.hindernislauf.views.handout import HANDOUT

    return HANDOUT


GAME = Game(
    name="hindernislauf",
    aliases=narration.CLASSIC_NAMES,
    catalogues=Path(__file__).parent,
    arrangement=Arrangement(arrange.arrange, arrange.OPTIONS, options_of=arrange.options_of),
    rules=RULES,
    narration=Narration(
        narration.narrate,
        narration.introduce,
        looking.recap,
        may_merge=narration.may_merge,
        shares_lines=True,
    ),
    commands=Commands(
        commands.COMMANDS,
        commands.implied,
        followers=commands.followers,
        colours=lambda state: state.position.pawns.keys(),
        preview=previews.preview,
        keys=walking.KEYS,
        foremost=commands.foremost,
        subjects=("turn", "barricades", "hit", "home"),
        settings=SETTINGS,
        follow_up=playing.automatic,
    ),
    board=Board(walking.home, TACTILE, picture, controls=buttons.controls, panel=panel),
    computer=Computer(
        computer.must_choose, computer.choose, warm_up=computer.warm_up, wait=computer.wait
    ),
    positions=_notation,
    handout=_handout,
    tutorial=Tutorial(LESSONS, looking.where),
    adviser=advice.ADVISER,
    results=results,
    winners=lambda state: [state.seat],
    progress=progress,
)
