"""The bell rings once when the game comes to wait for somebody at this keyboard."""

import pytest

from tests.rigs.data import ONE_CHIP, RACE, ROBOTS
from tests.rigs.terminal import run, until


def rings(player, *lines):
    before = player.recorder.rings
    player.types(*lines)
    return player.recorder.rings - before


@pytest.mark.parametrize(("lang", "line"), [("en", "bell on"), ("de", "glocke an")])
def test_it_rings_for_each_turn_after_an_automatic_roll_and_for_nothing_else(play, lang, line):
    anna = play("hindernislauf", "anna,computer:easy,computer:easy", lang, position=RACE)
    assert rings(anna, "sounds off", line, "roll", "1") == 0
    assert rings(anna, "put l7") == 1
    assert rings(anna, "repeat", "more", "status", "last", "older", "older", "xyzzy") == 0
    told = [*anna.heard, *anna.recorder.spoken, *(each.text for each in anna.felt)]
    assert "\a" not in "".join([*told, anna.save.read_text()])


def test_it_is_off_until_asked_for_and_then_remembered(play):
    anna = play("hindernislauf", "anna,ben,cem", position=RACE)
    anna.types("roll", "2")
    assert anna.recorder.rings == 0
    assert rings(anna, "bell on", "roll", "2") == 1
    later = play("hindernislauf", "anna,ben,cem", position=RACE)
    assert later.recorder.rings == 1
    assert rings(later, "bell off", "roll", "2") == 0


def test_it_rings_when_the_sand_starts_and_when_the_proof_is_due(play):
    anna = play("robots", "anna,ben", position=ROBOTS, timer=60)
    assert rings(anna, "bell on", "r n") == 0
    assert rings(anna, "bid 9") == 1
    assert rings(anna, "bid 8 ben") == 0
    anna.waits(45)
    assert anna.recorder.rings == 1
    anna.waits(30)
    assert anna.recorder.rings == 2
    assert rings(anna, "pass") == 1


def test_it_is_silent_for_a_bid_without_sand_and_for_a_computers_proof(play):
    anna = play("robots", "anna,computer:hard", position=ONE_CHIP, timer="off")
    assert rings(anna, "bell on", "bid 9", "pass") == 0
    assert any("Chip to Computer" in line for line in anna.heard)


def test_a_guest_is_called_to_their_turn(party):
    host = party.host("hindernislauf", "--position", RACE, players="anna,guest,computer:easy")
    ben = party.guest("ben")
    host.hears("Your turn")
    assert "\a" not in "".join(ben.types("bell on"))
    host.types("roll\n2")
    ben.hears("Your turn")
    ben.types("status")
    assert "".join(ben.lines).count("\a") == 1
    assert "\a" not in "".join(host.lines)


def test_a_terminal_gets_one_bell_and_keeps_its_screen(terminal):
    screen = terminal("play", "robots", "--players", "anna,ben", "--position", ROBOTS)
    screen.types("bell on")
    screen.types("bid 9")
    assert screen.written.count("\a") == 1
    assert screen.rows[-2:] == ["Bid 9 for Anna. Ben, bid or pass.", ">"]


def test_braille_in_a_pipe_gets_the_bell_untranslated():
    game = "play", "robots", "--players", "anna,ben", "--position", ROBOTS, "--braille", "en-g1"
    assert run(*game, lines=["bell on", "bid 9"]).stdout.count("\a") == 1


def test_it_rings_when_a_racing_computer_bids_and_no_sand_runs(play):
    anna = play("robots", "anna,computer:hard", position=ROBOTS, timer="off", race="on")
    anna.types("bell on")
    assert anna.waits(3600)[-1].endswith("Anna, bid or pass.")
    assert anna.recorder.rings == 1


def test_a_guest_who_comes_back_to_their_turn_is_called_and_hears_the_moves_once(party, tmp_path):
    position = tmp_path / "position.txt"
    position.write_text("red e5 d1\nblue h5 o1 k3\nbarricades usual\nturn blue\n")
    host = party.host("hindernislauf", "--position", position)
    way = party.relay()
    ben = party.guest("ben", address=way.address)
    ben.hears("Your turn")
    ben.types("bell on")
    way.deaf, before = True, len(host.saved.match.log)
    ben.send("roll")
    until(lambda: len(host.saved.match.log) > before)
    way.cut()
    way.mend()
    numbers = [line[0] for line in ben.hears("^More: |^4: ") if line[0].isdigit()]
    assert numbers == ["1", "2", "3"]
    ben.types("2")
    host.hears("Your turn")
    way.cut()
    ben.hears("No connection")
    host.types("roll\n2")
    way.mend()
    assert ben.hears("Your turn")[0] == "\aYou are back. You missed this:"
    assert "".join(ben.lines).count("\a") == 1
