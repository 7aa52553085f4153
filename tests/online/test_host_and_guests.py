"""Hosts and guests in processes of their own."""

import re
from random import Random

import pytest

from access_game.games import GAMES
from access_game.language.catalog import catalog
from tests.games.ricochet.careless import shortest_line
from tests.rigs.data import ONE_CHIP, RACE, ROBOTS, SOLUTION
from tests.rigs.network import CODE
from tests.rigs.player import position_file
from tests.rigs.random_play import CARELESS
from tests.rigs.terminal import until


def robots(party, *options, relay=False):
    host = party.host("robots", "--position", ROBOTS, *options)
    way = party.relay() if relay else None
    ben = party.guest("ben", address=way and way.address)
    for each in (host, ben):
        each.hears("Red d12")
    return (host, ben, way) if relay else (host, ben)


def logs_end_equal(host, *guests):
    log = host.saved.match.log
    for guest in guests:
        until(lambda guest=guest: guest.saved.match.log == log, "equal logs")
    return log


def test_a_whole_game_of_robots_in_two_languages_with_a_computer_and_a_spectator(party):
    host = party.host(
        "robots", "--position", ROBOTS, "--chips", 2, players="anna,guest,computer:easy"
    )
    cem = party.guest("cem", "--watch", "--verbosity", "terse")
    host.hears("Cem is watching")
    ben = party.guest("ben", "--lang", "de")
    ben.hears("Rot d12")
    assert "Ben has joined." in host.hears("Red d12")
    assert "Gelöst" in " ".join(ben.types(SOLUTION))
    assert host.types("where") == ["Red d12, green o5, blue g11, yellow o1."]
    assert "you only watch" in " ".join(cem.types("bid 3"))
    while not host.saved.match.is_over:
        host.types("pass")
        ben.types(f"zeige {' '.join(shortest_line(host.saved.match.state))}")
    logs_end_equal(host, ben, cem)
    for each in (host, ben, cem):
        each.types("last")
    assert re.search("Ben gewinnt", " ".join(ben.lines))
    assert "Ben wins" in " ".join(host.lines)
    assert all(len(line) <= 40 for line in cem.lines)
    host.leaves()
    ben.hears("Anna hat den Tisch geschlossen")
    ben.leaves()


def test_a_whole_race_in_two_languages(party):
    host = party.host(
        "hindernislauf", "--rules", "classic", "--guests", 2, "--lang", "de", "--pawns", 1
    )
    ben = party.guest("ben")
    ben.hears("Waiting for 1")
    cem = party.guest("cem", "--lang", "de")
    cem.hears("Hindernislauf")
    seats, rng = [host, ben, cem], Random(1)
    host.hears("Cem ist dabei")
    for _ in range(5000):
        match = host.saved.match
        if match.is_over:
            break
        seats[match.state.seat].types(CARELESS["hindernislauf"][1](match.state, rng))
    assert {entry.seat for entry in logs_end_equal(host, ben, cem)} == {None, 0, 1, 2}
    assert sum("Your turn: roll" in line for line in ben.lines) == 1, ben.lines
    for each, word in zip(seats, ("gewinnt", "wins", "gewinnt"), strict=True):
        assert word in " ".join(each.types("status") and each.lines)


def test_the_lobby_tells_who_is_there_and_a_computer_can_fill_it(party):
    host = party.host("hindernislauf", "--guests", 2)
    assert host.hears("Waiting")[-3:] == [
        "Only this computer can join. For others, choose the home network in the menu, or start "
        "with --listen 0.0.0.0.",
        f"In a browser: http://{party.address}/#code=tiger-hotel",
        "Waiting for 2 more players.",
    ]
    ben = party.guest("ben")
    assert ben.hears("Waiting") == [
        "You have joined as Ben.",
        "At the host: Anna.",
        "Guests: Ben.",
        "Waiting for 1 more player.",
    ]
    assert ben.types("where") == ["The game has not begun. Type who to learn who is there."]
    cem = party.wire("Cem", watch=True)
    cem.close()
    assert ben.hears("left") == ["Cem is watching.", "Cem has left."]
    assert not list(host.home.rglob("*.jsonl"))
    host.types("computer hard")
    assert "Computer plays yellow" in ben.hears("plays")[-1]
    assert [(p.name, p.level) for p in ben.saved.match.first_setup.players] == [
        ("Anna", None),
        ("Ben", None),
        ("Computer", "hard"),
    ]


def test_join_asks_for_what_is_missing(party, terminal):
    host = party.host("robots")
    ben = terminal("join")
    assert ben.opening == ["What is the host's address or link?"]
    assert "is no address" in ben.types("127.0.1")[0]
    assert ben.types(party.address) == ["What is the code?"]
    assert ben.types("tiger piano") == ["What is your name?"]
    assert ben.types("anna") == ["The code is wrong, so ask the host for it.", "What is the code?"]
    assert "is taken" in ben.types("Tiger-HOTEL")[0]
    assert ben.types("ben")[0] == "You have joined as Ben."
    host.hears("Ben has joined")


def test_chat_stays_text_can_be_muted_and_pushes_nothing_aside(party):
    host, ben = robots(party)
    answer = host.types("where")
    assert ben.types("say hi; quit, \x1b[2J{ $name } bid 3") == ["Sent."]
    assert host.hears("says") == ["Ben says: hi; quit, { $name } bid 3 (End of message.)"]
    host.types("where")
    ben.types("sage zwei")
    host.hears("zwei")
    assert "zwei" not in " ".join(host.types("last") + host.types("older; older; older"))
    host.types("mute")
    ben.types("say three")
    ben.types("bid 9")
    assert "three" not in " ".join(host.hears("Ben bids 9"))
    assert host.types("chat")[:2] == ["Ben says: three", "Ben says: zwei"]
    assert host.types("where") == answer
    assert "200 characters" in ben.types("say " + "a" * 201)[-1]
    assert "wait two seconds" in " ".join(ben.types("\n".join(["say more"] * 30)))


def test_a_guest_who_drops_comes_back_to_the_seat_and_the_clock_waits(party):
    host, ben, relay = robots(party, "--timer", 600, relay=True)
    ben.types("r n w; mark one")
    ben.types("bid 9")
    relay.cut()
    assert host.hears("paused")[-2:] == ["Ben is away.", "The clock is paused."]
    assert host.types("time")[-1] == host.types("continue")[-1] == "The clock waits for Ben."
    ben.hears("No connection")
    assert ben.types("where red") == ["Red c16, on your scratch board."]
    assert ben.types("bid 7") == ["That is sent when the connection is back."]
    host.types("bid 8")
    host.types("extend")
    stopped = {entry.at_ms for entry in host.saved.match.log[-2:]}
    assert len(stopped) == 1
    relay.mend()
    told = " ".join(ben.hears("Bid 7 for Ben"))
    assert re.search("You missed this:.*Anna bids 8", told)
    assert "The clock runs again." in host.hears("Ben bids 7")
    assert ben.types("line")[-1] == ben.types("recall one; line")[-1]
    logs_end_equal(host, ben)


def test_an_action_whose_answer_was_lost_counts_once(party):
    host, ben, relay = robots(party, "--timer", 600, relay=True)
    ben.types("bid 9")
    relay.deaf = True
    ben.send("extend")
    until(lambda: len(host.saved.match.log) == 3, "the action")
    relay.cut()
    ben.hears("No connection")
    relay.mend()
    ben.hears("You are back")
    ben.types("bid 8")
    assert [type(entry.action).__name__ for entry in logs_end_equal(host, ben)[1:]] == [
        "PlaceBid",
        "Extend",
        "PlaceBid",
    ]


def test_a_killed_host_resumes_and_a_killed_guest_joins_again(party):
    host, ben = robots(party, "--timer", 600)
    ben.types("r n w")
    ben.types("bid 6")
    host.close()
    ben.hears("No connection")
    host = party.start("host", "resume")
    assert host.hears(CODE)[-1] == f"Guests join at {party.address} with the code {CODE}."
    ben.hears("You are back, and have missed nothing")
    host.hears("Ben is back")
    ben.close()
    host.hears("Ben is away")
    host.types("pass")
    ben = party.guest("ben")
    assert "Anna passes" in " ".join(ben.hears("Red"))
    assert ben.types("where red")[-1] == "Red c16, on your scratch board."
    ben.close()
    ben = party.start("ben", "resume")
    ben.hears("You are back")
    ben.types("s; b s r e n; prove")
    host.hears("Chip to Ben")
    logs_end_equal(host, ben)


def test_a_host_that_lost_its_last_moves_takes_the_guests_back_with_it(party):
    host, ben = robots(party, "--timer", "off")
    path = host.saved.journal.path
    older = path.read_bytes()
    ben.types("bid 9")
    host.close()
    path.write_bytes(older)
    host = party.start("host", "resume")
    ben.hears("gone back to an earlier point")
    ben.hears("Red d12")
    ben.types("bid 12")
    host.hears("Ben bids 12")


def test_the_computer_stands_in_until_the_guest_is_back(party):
    host, ben, relay = robots(party, relay=True)
    assert "No seat is empty" in host.types("computer")[0]
    relay.cut()
    host.hears("type computer")
    assert host.types("computer ben hard")[0] == "The computer plays for Ben."
    host.types("pass")
    until(lambda: host.saved.match.state.scores == (0, 1), "the computer's chip")
    relay.mend()
    assert "Chip to Ben" in " ".join(ben.hears("Chip to Ben"))
    ben.types("bid 20")
    host.hears("Ben bids 20")
    logs_end_equal(host, ben)
    assert host.saved.match.setup == host.saved.match.first_setup


def test_a_seat_is_kept_until_the_host_frees_it_and_a_removed_guest_stays_out(party):
    host, ben = robots(party)
    ben.leaves()
    host.hears("Ben is away")
    assert "is kept for" in party.guest("ben", home="elsewhere").ends()[1]
    host.hears("type remove Ben")
    host.types("remove ben")
    dora = party.guest("dora")
    host.hears("Dora takes over from Ben")
    dora.hears("Red d12")
    assert "Dora is out of the game, and the seat is empty." in host.types("remove dora")
    assert dora.ends() == (2, "The host has removed you from the table.\n")
    assert party.guest("dora").ends() == (2, "The host has removed you from the table.\n")
    code = re.search("code (.*)[.]", host.types("invite new")[0])[1]
    assert len(code.split()) == 4
    assert "code is wrong" in party.guest("emil").ends()[1]
    party.wire("Emil", code=code)
    host.hears("Emil takes over from Dora")


def test_a_guests_bid_that_was_begun_in_time_holds_the_sand(party, terminal):
    host = party.host("robots", "--position", position_file(ONE_CHIP), "--timer", 10)
    ben = terminal("join", party.address, "--code", *CODE.split(), "--name", "ben")
    host.hears("Red d12")
    ben.send("bid 6")
    ben.expect("bid 6")
    host.types("bid 9")
    until(lambda: host.saved.clock_ms >= host.saved.match.state.sand.deadline_ms - 1, "the end")
    ben.send("\r")
    told = " ".join(host.hears("Time is up"))
    assert "Ben bids 6" in told


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_command_is_answered_in_the_lobby_and_in_the_game(party, game):
    # These would leave the game, start a device or wait for a search.
    left_out = {"quit", "setup", "speech", "sounds", "display", "voice", "hint", "review", "best"}
    known = [
        key.removeprefix("example-")
        for key in catalog("en", game.catalogues).sources
        if key.startswith("example-")
    ]
    names = [name for name in known if name not in left_out]
    host = party.host(game.name)
    cem = party.guest("cem", "--watch")
    moves = [c.name for c in game.commands.table if c.kind in ("act", "try")]
    for each in (host, cem):
        assert all(each.types(name) for name in names if name not in (*moves, "computer"))
    ben = party.guest("ben")
    ben.hears("joined")
    for each in (host, cem, ben):
        assert all(each.types(name) for name in names)
    assert ben.types("verbosity normal; invite")[1] == "Only the host can do that."
    assert "Cem" in cem.types("stats")[-1]


def test_out_of_turn_a_guest_hears_whose_turn_it_is(party):
    host = party.host("hindernislauf", "--position", RACE, "--guests", 1, players="anna,cem")
    ben = party.guest("ben")
    host.types("roll")
    for line in ("1", "put e6", "moves", "enter", "hint", "pass"):
        assert ben.types(line)[-1] == "Refused: it is the turn of Anna."
    host.types("1")
    ben.hears("Red moves from e5 to g7 and takes the barricade")


def test_the_host_can_name_guests_whose_names_are_words(party):
    host = party.host("robots", players="anna,guest,guest")
    party.wire("Dr. Who", watch=True)
    party.wire("Dann")
    host.hears("Dann has joined")
    assert host.types("remove dann?")[-1] == "You only asked, so nothing has changed."
    assert "Dr. Who has left." in host.types('remove "dr. who"')
    assert "Dann has left." in host.types("remove dann")


def test_chat_is_sent_whole_and_only_from_the_start_of_a_line(party):
    host = party.host("robots", players="anna,guest")
    ben = party.wire("Ben")
    host.hears("Ben has joined")
    assert "Begin the line with say, and then your message." in host.types("bid 8, say hi")
    host.types("say :-) ready?")
    assert ben.gets("said")["text"] == ":-) ready?"
    assert not host.saved.match.state.bids
