"""Ricochet Robots."""

from pathlib import Path
from typing import Any

from access_game.core.game import Arrangement, Board, Commands, Computer, Game, Narration
from access_game.core.lessons import Tutorial
from access_game.core.notation import Notation
from access_game.core.views.handout import Handout
from access_game.games.ricochet import (
    advice,
    arrange,
    commands,
    computer,
    fair_play_options,
    narration,
    rematch,
    retries,
    scratch,
)
from access_game.games.ricochet.commands import (
    buttons,
    looking,
    previews,
    proving,
    retrying,
    walking,
)
from access_game.games.ricochet.grades import Theme
from access_game.games.ricochet.illustration import solved_picture
from access_game.games.ricochet.lessons import LESSONS
from access_game.games.ricochet.puzzle_options import CHOOSERS
from access_game.games.ricochet.results import results, winners
from access_game.games.ricochet.rules import RULES
from access_game.games.ricochet.solver.hints import confirmed
from access_game.games.ricochet.state import Hint
from access_game.games.ricochet.views import terms
from access_game.games.ricochet.views.panel import panel
from access_game.games.ricochet.views.picture import picture
from access_game.games.ricochet.views.progress import progress
from access_game.games.ricochet.views.tactile import TACTILE


def _notation() -> Notation[Any]:
    from access_game.games.ricochet.notation import NOTATION

    return NOTATION


def _handout() -> Handout[Any]:
    from access_game.games.ricochet.views.handout import HANDOUT

    return HANDOUT


GAME = Game(
    name="robots",
    aliases=("ricochet", "roboter"),
    catalogues=Path(__file__).parent,
    arrangement=Arrangement(
        arrange.arrange,
        arrange.OPTIONS,
        subcommands={"puzzle": (*CHOOSERS, "barriers", "chips")},
        offers={"menu-puzzle": {"puzzle": ""}, "menu-daily": {"puzzle": "daily"}},
        options_of=rematch.options_of,
        compare=rematch.compare,
        has_timer=True,
        presets=fair_play_options.presets,
    ),
    rules=RULES,
    narration=Narration(
        narration.narrate,
        narration.introduce,
        looking.recap,
        allowances=narration.ALLOWANCES,
        updates=narration.UPDATES,
    ),
    commands=Commands(
        commands.COMMANDS,
        commands.implied,
        followers=lambda _: commands.FOLLOWERS,
        colours=lambda state: state.markers.keys(),
        preview=previews.preview,
        keys=walking.KEYS,
        subjects=("barriers", "turn", "blocker", "chips", "glance"),
        help_notes=terms.help_notes,
        foremost=commands.foremost,
        follow_up=proving.follow_up,
        own_context=retrying.own_context,
        notes_type=scratch.Scratch,
        check_notes=retries.check_notes,
    ),
    board=Board(
        walking.home, TACTILE, picture, solved_picture, walking.cursor_now, buttons.controls, panel
    ),
    computer=Computer(
        computer.must_choose,
        computer.choose,
        computer.choose_live,
        computer.for_learners,
        computer.warm_up,
        claims=(Hint,),
        confirm=confirmed,
        dispute=computer.dispute,
        wait=computer.wait,
        shortfall=computer.shortfall,
    ),
    positions=_notation,
    handout=_handout,
    tutorial=Tutorial(LESSONS, looking.where),
    adviser=advice.ADVISER,
    results=results,
    themes=tuple(Theme),
    winners=winners,
    progress=progress,
)
