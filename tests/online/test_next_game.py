"""The table outlasts its match."""

import re

import pytest
from websockets.exceptions import ConnectionClosed

from access_game.core.log import Evening
from access_game.games import GAMES
from access_game.online import contact, server
from access_game.storage import results, saves
from tests.network.test_trust import HINT
from tests.rigs.data import ONE_CHIP, ROBOTS, SOLUTION
from tests.rigs.network import CODE
from tests.rigs.page_wire import PageWire
from tests.rigs.player import position_file
from tests.rigs.terminal import until

BID = {"do": "bid", "moves": 5}


def table_for_two(near, lang=None, **options):
    host = near.host("robots", position=ONE_CHIP, lang=lang, **options)
    ben = near.guest("ben", lang)
    for each in (host, ben):
        each.hears("d12")
    return host, ben


def ben_wins(host, ben):
    ben.types(f"prove {SOLUTION}")
    host.send("pass")
    for each in (host, ben):
        each.hears("Ben (wins|gewinnt)")


def anna_wins(host, wire):
    host.types(f"prove {SOLUTION}")
    until(lambda: wire.next() and len(wire.log) > 1)
    wire.act({"do": "pass"})
    host.hears("Anna wins")


def local_save(play, name, game, players, *lines, **options):
    player = play(game, players, **options)
    player.types(*lines, f"name {name}")
    player.close()
    return player.save


def names(seat):
    return [player.name for player in seat.table.match.setup.players]


@pytest.mark.parametrize(
    ("lang", "wish", "begins"),
    [
        ("en", "Ben says: How about a rematch?", "Anna begins a new game."),
        ("de", "Ben says: How about a rematch?", "Anna beginnt eine neue Partie."),
    ],
)
def test_guests_and_spectators_come_along_to_a_rematch_and_to_another_game(
    near, lang, wish, begins
):
    host = near.host("robots", position=ONE_CHIP)
    ben = near.guest("ben", lang)
    ben.hears("d12")
    cem = near.guest("cem", watch="")
    host.hears("Cem is watching")
    ben.types("verbosity full")
    ben_wins(host, ben)
    ben.types("rematch")
    assert host.hears("Ben says")[-1].startswith(wish)
    invitation, first = host.types("invite"), host.table.journal.path
    host.send("rematch", "say ready")
    assert ben.hears("Ricochet Robots")[0] == begins
    ben.hears("Anna (says|sagt): ready")
    assert "Anna begins a new game." in cem.hears("Anna says: ready")
    ben.types("bid 5")
    host.hears("Ben bids 5")
    host.types("rematch timer 30 yes")
    assert cem.hears("Ricochet Robots")[-5:-1] == [
        "Anna begins a new game.",
        "The rules now: timer 30 seconds.",
        "Same board, with the robots placed anew.",
        "The evening after one game: Ben won one, Anna won none.",
    ]
    host.types("rematch hindernislauf yes")
    for each in (ben, cem):
        each.hears("Hindernislauf")
        until(lambda each=each: each.table.match.log == host.table.match.log)
    assert host.types("invite") == invitation
    for each in (host, ben, cem):
        assert len([line for line in each.types("chat") if re.search(" says| sagt", line)]) == 2
    assert ben.console.settings.get("verbosity", "Ben") == "full", str(
        (ben.console.settings._chosen, ben.lines)
    )
    heard = " ".join([*host.lines, *ben.lines, *cem.lines])
    assert not any(word in heard for word in ("away", "is back", "gerade weg", "wieder da"))
    for each in (host, ben):
        saved = saves.load(each.table.journal.path, GAMES)
        assert saved.evening == Evening(1, {"Ben": 1})
    earlier, now = (saves.load(path, GAMES).role for path in (first, host.table.journal.path))
    assert (now.listen, now.code, now.kept) == (earlier.listen, earlier.code, earlier.kept)
    assert sorted((r.player, r.won) for r in results.read()[0]) == [("Anna", False), ("Ben", True)]
    host.leaves()
    ben.hears("closed the table|Tisch geschlossen")


def test_a_browser_guest_comes_along_too_also_while_its_page_is_away(near, home):
    host = near.host("robots", position=ROBOTS)
    ben = near.keep(PageWire(near.address, lang="de"))
    host.hears("Red d12")
    host.types("rematch yes")
    ben.hears("Anna beginnt eine neue Partie")
    ben.types("biete 7")
    host.hears("Ben bids 7")
    ben.close()
    host.types("rematch hindernislauf yes")
    ben.connects().hears("Hindernislauf")
    assert len(list(home.rglob("saves/*.jsonl"))) == 3


def test_nothing_that_was_meant_for_the_earlier_game_counts_in_the_next(near):
    host = near.host("robots", position=ROBOTS)
    ben = near.wire("Ben", speaks=2)
    assert ben.welcome.keys() == {"type", "table", "game", "setup", "seat", "first"}
    host.hears("Red d12")
    ben.gets("log")
    host.searches.held = True
    ben.act(HINT)
    until(lambda: host.searches._jobs)
    host.types("rematch yes")
    host.searches.held = False
    assert host.does(host.searches.run_one)
    second = ben.gets("welcome")["table"]
    ben.gets("log")
    ben.act(BID)
    ben.send("hold", holding=True)
    ben.send("follow", table=ben.welcome["table"])
    ben.act(BID)
    ben.send("say", text="one")
    assert host.hears("one") == ["Ben says: one"]
    assert (len(host.table.match.log), host.table.clock.held) == (1, False)
    ben.send("follow", table=second)
    ben.act(BID)
    host.hears("Ben bids 5")
    host.types("rematch hindernislauf yes")
    ben.act({"do": "bid", "moves": 4})
    ben.send("say", text="two")
    host.hears("Ben says: two")
    ben.send("follow", table=ben.gets("welcome")["table"])
    ben.act(BID)
    assert ben.gets("denied")["reason"] == "malformed"


def test_a_guest_hears_which_of_its_lines_the_next_game_has_overtaken(near):
    host = near.host("robots", position=ROBOTS)
    way = near.relay()
    ben = near.guest("ben", address=way.address)
    ben.hears("Red d12")
    way.cut()
    ben.hears("No connection")
    assert ben.types("rematch") == ["The host starts the next game, and cannot be reached now."]
    ben.types("bid 7")
    host.hears("Ben is away")
    assert host.types("rematch yes")[-1].startswith("The game waits for Ben. To play on, type")
    way.mend()
    assert ben.hears("You are back") == [
        "Not done, because the host has gone on to another game: bid 7.",
        "You are back. Meanwhile the table has gone on to another game.",
    ]
    ben.types("bid 9")
    assert host.hears("bids")[-1].startswith("Ben bids 9")


def test_what_comes_between_two_sessions_is_kept(near):
    host, ben = table_for_two(near)
    call, done = host.console._wake, []

    def in_the_gap():
        host.console.deliver("rematch yes")
        call(lambda: done.append(host.console.reader.table))

    earlier = host.table
    host.does(in_the_gap)
    ben.hears("new game")
    assert until(lambda: done) == [host.table] != [earlier]


def test_an_opened_game_seats_people_by_name_and_then_in_order(near, play):
    path = local_save(play, "three", "robots", "xaver,ben,yvonne", "r n", position=ROBOTS)
    local_save(play, "two", "hindernislauf", "dora,computer", "verbosity normal")
    local_save(play, "four", "robots", "cem,emil,fritz,anna", position=ROBOTS)
    host = near.host("robots", "anna,guest,guest", position=ROBOTS)
    cem = near.guest("cem", "de")
    host.hears("Cem has joined")
    ben = near.guest("ben")
    host.hears("Red d12")
    cem.console.settings.choose("verbosity", "terse", "Cem")
    host.types("name first")
    assert host.types("open three")[:2] == [
        "Anna takes over from Xaver.",
        "Cem takes over from Yvonne.",
    ]
    assert cem.hears("gespeicherte")[-1] == "Anna öffnet gespeicherte Partie"
    assert names(host) == ["Anna", "Ben", "Cem"]
    assert host.types("where") == ["Red d12, green o5, blue g11, yellow o1."]
    assert not saves.load(path, GAMES).notes[0].steps
    cem.types("biete 8")
    host.hears("Cem bids 8")

    assert "This game has no seat for Cem and Ben" in " ".join(host.types("open two"))
    ben.hears("This game has no seat for you. You watch until there is one.")
    assert cem.hears("[kK]ein Platz")[-1] == "kein Platz für dich, du schaust zu"
    assert "You have no seat" in ben.types("roll")[-1]
    assert host.types("who")[-1] == "Watching: Cem, Ben."

    told = host.types("open four")
    assert told[-1] == "Nobody plays for Fritz. A guest can join, or you can type computer."
    assert names(host) == ["Cem", "Ben", "Fritz", "Anna"]
    assert "Empty seats: Fritz." in ben.hears("Ricochet Robots")
    host.types("computer")
    assert host.table.match.setup.players[2].level

    host.types("invite new")
    invitation = host.types("invite")
    host.types("open first")
    assert host.types("invite") == invitation
    assert CODE not in invitation[0]
    assert names(host) == ["Anna", "Cem", "Ben"]


def test_whoever_is_left_over_gets_a_seat_that_is_freed_or_that_a_rematch_has(near, play):
    local_save(play, "two", "robots", "anna,ben", position=ROBOTS)
    host = near.host("robots", "anna,guest,guest,guest", position=ROBOTS)
    guests = {}
    for name in ("Ben", "Cem", "Dora"):
        guests[name] = near.guest(name)
        host.hears(f"{name} has joined")
    host.types("open two")
    guests["Cem"].hears("no seat for you")
    assert "Cem takes over from Ben." in host.types("remove ben")
    guests["Cem"].hears("A seat has become free, and you play from now on.")
    guests["Cem"].types("bid 6")
    host.hears("Cem bids 6")
    host.types("rematch yes")
    assert names(host) == ["Anna", "Cem", "Dora"]
    guests["Dora"].hears("Ricochet Robots for Anna, Cem and Dora")


def test_a_finished_game_that_is_opened_changes_no_seat_no_result_and_no_score(near, play):
    local_save(
        play, "old", "robots", "xaver,yvonne", f"prove {SOLUTION}", "pass yvonne", position=ONE_CHIP
    )
    host, ben = table_for_two(near)
    ben_wins(host, ben)
    stored = results.read()[0]
    assert "Xaver wins" in " ".join(host.types("open old"))
    ben.hears("no seat for you")
    host.types("rematch")
    ben.hears("Ricochet Robots for Anna and Ben")
    assert ben.table.saved.evening == Evening(1, {"Ben": 1})
    assert results.read()[0] == stored


def test_a_game_that_guests_cannot_follow_is_opened_only_if_the_host_agrees(near, play, learn):
    local_save(play, "die", "hindernislauf", "anna,ben", "status", dice="typed")
    learner = learn("robots")
    learner.types("name school")
    learner.close()
    host, ben = table_for_two(near)
    other = near.host("robots", "emil,guest", position=ROBOTS)
    dora = near.guest("dora")
    dora.hears("Red d12")
    dora.types("name visit")
    dora.leaves()
    other.leaves()
    for name in ("die", "visit", "school"):
        assert "the table would close" in host.types(f"open {name}")[-1]
        host.types("no")
    assert ben.types("who") == ["At the host: Anna.", "Guests: Ben."]
    host.send("open school", "yes")
    ben.hears("Anna has closed the table")
    host.hears("resumed|Lesson")


@pytest.mark.parametrize("way", ["resume", "join"])
def test_a_guest_who_quit_after_the_game_finds_its_seat_in_the_next(near, way):
    host, ben = table_for_two(near, "de")
    ben_wins(host, ben)
    path = ben.table.journal.path
    ben.leaves()
    host.hears("Ben ist gerade weg")
    assert host.types("revanche")[-1].startswith("Die Partie wartet auf Ben.")
    assert "Der Computer spielt für Ben." in host.types("computer")
    host.types("revanche ja")
    ben = near.resume(path) if way == "resume" else near.guest("ben")
    ben.hears("Ricochet Robots")
    host.hears("Ben ist wieder da")
    assert host.table.match.setup.people == (0, 1)
    assert ben.table.saved.evening == Evening(1, {"Ben": 1})


def test_a_new_guest_takes_a_free_seat_between_games_even_one_that_the_computer_played(near):
    host, ben = table_for_two(near)
    ben.leaves()
    host.hears("Ben is away")
    host.types("computer easy")
    host.send(f"prove {SOLUTION}")
    host.hears("wins")
    host.types("remove ben")
    cem = near.guest("cem")
    host.hears("Cem takes over from Ben")
    host.types("rematch")
    cem.hears("Anna begins a new game")
    assert [(p.name, p.level) for p in host.table.match.first_setup.players] == [
        ("Anna", None),
        ("Cem", None),
    ]


def test_whoever_comes_to_a_full_table_after_the_game_plays_the_next(near):
    host, ben = table_for_two(near)
    ben_wins(host, ben)
    old = near.wire()
    old.hello("Dora")
    assert old.next()["reason"] == "full"
    cem = near.guest("cem")
    cem.hears("no seat for you")
    host.hears("A rematch will have a seat for Cem, if there is room.")
    host.types("rematch")
    cem.hears("Ricochet Robots for Anna, Ben and Cem")


def test_a_lobby_goes_on_waiting_with_another_game_and_so_do_its_lines(near):
    host = near.host("hindernislauf", "anna,guest,guest")
    ben = near.guest("ben")
    ben.hears("Waiting for 1")
    ben.send("status")
    host.types("rematch classic")
    assert host.types("rematch robots")[-1] == "Waiting for 1 more player."
    ben.hears("new game")
    ben.hears("new game")
    ben.send("bid 9")
    assert not host.table.journal.path.exists()
    near.guest("cem")
    host.hears("Ricochet Robots for Anna, Ben and Cem")
    host.hears("Ben bids 9")


def test_setup_takes_the_guests_along_and_a_guests_own_leaves_the_table(near):
    host, ben = table_for_two(near)
    entered = [
        "setup",
        "green A blue A red A yellow A",
        "a1",
        "o5",
        "g11",
        "o1",
        "none",
        "f3",
        "yes",
    ]
    host.send(*entered)
    assert "Anna begins a new game." in ben.hears("Red a1, green o5")
    ben.send(*entered)
    host.hears("Ben is away")
    ben.hears("Red a1, green o5")
    assert ben.table.saved.role is None


def test_the_evening_goes_on_after_the_host_was_killed_at_the_end_of_a_game(near):
    where = ["--listen", "127.0.0.1:0", "--code", CODE, "--players", "anna"]
    host = near.start("host", "host", "robots", "--position", position_file(ONE_CHIP), *where)
    near.address = host.hears(CODE)[-1].split()[3]
    ben = near.guest("ben")
    ben.hears("Red d12")
    ben.types(f"prove {SOLUTION}")
    host.types("pass")
    ben.hears("Ben wins")
    host.close()
    ben.hears("No connection to the host. The game keeps trying")
    host = near.start("host", "resume")
    ben.hears("You are back")
    host.types("rematch")
    ben.hears("Anna begins a new game")
    ben.leaves()
    host.types("rematch yes")
    host.close()
    host = near.start("host", "resume")
    host.hears("Away: Ben")
    near.guest("ben").hears("Ricochet Robots")
    host.hears("Ben is back")
    assert host.saved.evening == Evening(1, {"Ben": 1})
    host.send("rematch yes")
    host.leaves()


def test_a_guest_follows_only_so_many_games_and_then_the_latest(near, monkeypatch, home):
    monkeypatch.setattr(contact, "NEW_GAME_RATE", (1, 2))
    host, ben = table_for_two(near)
    host.send(*["rematch yes"] * 12)
    ben.hears("The host begins one game after another. You follow to the latest in a second.")
    ben.hears("You are back")
    until(lambda: ben.table.saved.role.table == host.table.saved.role.table)
    copies = [path for path in home.rglob("*.jsonl") if b'"joined"' in path.read_bytes()]
    assert len(copies) <= 5


def test_a_guest_of_the_first_release_follows_by_connecting_again(near, monkeypatch):
    host = near.host("hindernislauf")
    ben = near.wire("Ben")
    host.hears("Hindernislauf")
    told = host.types("rematch robots yes")
    assert "you come along in a moment" in ben.gets("said")["text"]
    with pytest.raises(ConnectionClosed):
        ben.gets("welcome")
    again = near.wire("Ben", secret=ben.secret, table=ben.welcome["table"])
    assert again.welcome["game"] == "robots"
    assert again.welcome["table"] != ben.welcome["table"]
    again.act(BID)
    told += host.hears("Ben bids 5")
    assert not [line for line in told if "away" in line or "back" in line or "waits" in line]
    monkeypatch.setattr(server.limits, "FOLLOW_S", 0)
    host.send("rematch yes")
    host.hears("Ben is away")


def test_a_guest_of_the_first_release_is_told_to_update_at_a_rematch_and_can_join_again(near):
    host = near.host("robots", position=ONE_CHIP)
    ben = near.wire("Ben")
    host.hears("Red d12")
    anna_wins(host, ben)
    assert host.types("rematch")[-2:] == [
        "Ben could not come along, because an older release ends with its game."
        " Ask them to type join again.",
        "Nobody plays for Ben. A guest can join, or you can type computer.",
    ]
    assert "type the same join again" in ben.gets("said")["text"]
    assert ben.next() == {"type": "denied", "reason": "version", "version": 2}
    again = near.wire("Ben")
    assert (again.seat, again.welcome["evening"]) == (1, {"games": 1, "wins": {"Anna": 1}})
    assert host.hears("Ben")[-1] == "Ben has joined."


def test_a_guest_who_comes_to_a_begun_game_is_told_the_turn_once(near):
    host = near.host("robots")
    ben = near.guest("ben")
    ben.hears("Ricochet")
    ben.leaves()
    host.send("rematch hindernislauf yes")
    host.hears("Ben begins")
    assert near.guest("ben").types("who").count("Your turn: roll.") == 1
