"""What a page shows and offers, for a game at one keyboard."""

import json
from dataclasses import replace
from random import Random

import pytest

from access_game.core.coding import encode
from access_game.web.view import View
from tests.rigs.data import RACE, ROBOTS, changed


def view(player):
    return json.loads(encode(View(player.console).describe()))


def buttons(player, *groups):
    return {b["label"]: b for b in view(player)["buttons"] if not groups or b["group"] in groups}


def line_of(button):
    return button["line"] + (f" {button['number']['value']}" if "number" in button else "")


def presses(player, *labels):
    return [player.types(line_of(buttons(player)[label])) for label in labels][-1]


@pytest.mark.parametrize(("lang", "rules"), [("en", "hindernislauf"), ("de", "classic")])
def test_buttons_alone_play_hindernislauf_to_its_end_and_none_is_refused(play, lang, rules):
    player, rng = play("hindernislauf", "anna,ben", lang, rules=rules, pawns=2), Random(1)
    kinds = set()
    while not player.table.match.is_over:
        offered = [b for b in buttons(player, "choices", "now").values() if b["line"] != "more"]
        offered = [b for b in offered if b["line"] != "hint"]
        moves = [b for b in offered if b["group"] == "choices"]
        button = moves[0] if moves and rng.random() < 0.8 else rng.choice(offered)
        before = len(player.table.match.log)
        told = player.types(line_of(button))
        assert len(player.table.match.log) > before, (button, told)
        kinds.add(button["line"].split()[0])
    assert kinds >= {"roll", "enter", "move", "put"}
    assert [b["line"] for b in buttons(player, "now").values()] == ["rematch"]


def test_each_legal_move_is_a_button_and_taps_show_where_a_pawn_can_go(play):
    player = play("hindernislauf", "anna,ben,cleo", position=RACE)
    assert list(buttons(player, "now", "choices")) == ["Roll"]
    presses(player, "Roll")
    listed = [line for line in player.types("moves all") if line[0].isdigit()]
    assert len(buttons(player, "choices")) == len(listed) > 3
    assert view(player)["panel"]["die"] == 4
    assert set(view(player)["marks"]["offered"]) >= {"e5", "d1"}
    player.types("touch e5")
    marks = view(player)["marks"]
    ends = [b["line"].split()[2] for b in buttons(player).values() if "move e5" in b["line"]]
    assert (marks["held"], marks["offered"]) == ("e5", ends)


def test_buttons_alone_solve_bid_and_prove(play):
    player = play("robots", "anna,ben", position=ROBOTS, timer=60)
    assert presses(player, "Red")[0].startswith("Holding red")
    assert buttons(player)["Red"]["selected"] and view(player)["marks"]["offered"]
    presses(player, "Red north", "Red west", "Red south", "Blue", "Blue south", "Red")
    presses(player, "Red east", "Red north")
    assert presses(player, "Bid")[0].startswith("Bid 6 for Anna")
    player.waits(20)
    presses(player, "Pause")
    timer = {"label": "Sand timer", "left_ms": 40_000, "total_ms": 60_000, "running": False}
    assert view(player)["panel"]["timer"] == timer
    assert any("Chip to Anna" in line for line in presses(player, "Continue", "Pass", "Prove"))
    assert view(player)["panel"]["players"][0]["facts"] == ["1 chip"]


@pytest.mark.parametrize("game", ["robots", "hindernislauf"])
@pytest.mark.parametrize("lang", ["en", "de"])
def test_every_question_and_setting_on_a_button_is_understood(play, game, lang):
    player = play(game, "anna,ben", lang)
    player.recorder.interactive = True
    offered = buttons(player)
    assert len(offered) == len(view(player)["buttons"]), "two buttons have one label"
    context = player.session.context
    for button in offered.values():
        (clause,) = context.interpreter.read(line_of(button), context)
        assert clause.command == button["line"].split()[0]


def test_the_board_follows_a_proof_though_the_onlooker_has_trial_moves(play):
    player = play("robots", "anna,ben", position=ROBOTS)
    player.types("seat ben", "green north", "seat anna", "bid 6", "pass", "prove", "red north")
    bens = replace(player.context, seat=1)
    assert [arrow.colour for arrow in player.table.game.board.picture(bens).arrows] == ["red"]


def test_a_barricades_button_warns_if_it_would_block_the_player_too(play):
    players = {"red": ["e5", "c5"], "blue": ["home", "m6"], "green": ["d5"]}
    position = changed(RACE, players=players, barricades=["g7", "i13"])
    player = play("hindernislauf", "anna,ben,cleo", position=position)
    player.types("roll", "move e5 g7")
    assert list(buttons(player, "choices")) == [
        "Barricade on m7, directly ahead of blue's leader",
        "Barricade on f7, shields your pawn on g7 from green, but in your way",
        "Barricade on e5, shields your pawn on g7 from green, but in your way",
        "Barricade on q2, out of your way",
    ]
