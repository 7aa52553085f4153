"""A guest hears why the host is gone, and gets an answer to every line meanwhile."""

from tests.rigs.data import RACE, ROBOTS
from tests.rigs.network import CODE

CLOSED = "Anna has closed the table. Wait here until it opens again, or type quit."


def test_a_host_who_quits_is_told_as_such_and_every_line_gets_an_answer(party):
    host, ben = party.host("robots", "--position", ROBOTS), party.guest("ben")
    ben.hears("Red d12")
    host.send("quit yes")
    assert ben.hears("closed") == [CLOSED]
    assert ben.types("who") == [CLOSED]
    assert ben.types("bid 9") == ["That is sent when the connection is back."]
    for line in ("bid 8", "pass", "hint"):
        assert ben.types(line)[0].startswith("Not sent: your last move still waits for the host.")
    assert ben.types("red north; where red")[-1] == "Red d16, on your scratch board."
    assert host.ends() == (0, "")
    host = party.start("host", "resume")
    ben.hears("Bid 9 for Ben")
    host.hears("Ben bids 9")
    host.close()
    assert ben.hears("connection")[-1].startswith("No connection to the host.")
    ben.types("bid 8")
    ben.leaves()
    assert ben.lines[-1].startswith("The host has not confirmed your last move.")


def test_a_closed_lobby_is_told_and_the_lines_that_waited_are_answered(party):
    host, ben = party.host("robots", "--guests", 2), party.guest("ben")
    ben.hears("Waiting for 1")
    ben.send("bid 9")
    host.leaves()
    told = "Anna has closed the table before the game began. Type quit to leave."
    gone = "The game has not begun, and the host is gone. Type quit to leave."
    ben.hears("closed the table")
    assert ben.types("pass")[-1] == gone
    assert told in ben.lines
    assert ben.types("help") == [told]
    ben.leaves()


def test_a_host_that_is_ended_by_a_signal_closes_the_table_for_a_spectator_too(party):
    host = party.host("hindernislauf", "--position", RACE, "--guests", 0, players="anna,ben,cem")
    dora = party.guest("dora", "--watch", "--lang", "de")
    dora.hears("Hindernislauf")
    host.process.terminate()
    assert dora.hears("geschlossen")[-1].startswith("Anna hat den Tisch geschlossen.")


def test_a_guest_hears_when_the_host_does_not_answer(party, terminal):
    host, relay = party.host("robots", "--position", ROBOTS), party.relay()
    ben = terminal("join", relay.address, "--code", *CODE.split(), "--name", "ben")
    host.hears("Red d12")
    ben.types("where")
    relay.deaf = True
    ben.send("bid 9\r")
    ben.expect("Waiting for the host to answer.")
    relay.cut()
    ben.expect("Your last move is sent when the connection is back.")
