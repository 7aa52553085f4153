"""An ordinary evening needs no flag."""

import io
import re
import socket
from contextlib import suppress

import pytest

from access_game.app.menu import Menu
from access_game.core.message import Refusal
from access_game.games import GAMES
from access_game.network.address import LOOPBACK, USUAL_PORT
from access_game.online import hosting
from access_game.session.questions import Left
from access_game.settings.settings import Settings
from access_game.storage import save_list
from access_game.storage.folders import settings_file
from access_game.storage.records import Hosted
from tests.games.toy import GAME as TOY
from tests.rigs.player import Player, recording_console


@pytest.fixture
def menu():
    """The real menu. The game that it leads to is kept in `chosen`, and only played if asked."""
    players = []

    def start(lang="en", name="Anna", plays=True, games=GAMES):
        async def choose(questions):
            player.chosen = await Menu(games, questions).choose()
            if not plays:
                raise Left
            return player.chosen

        Settings(settings_file(), games).remember("player", name)
        player = Player(recording_console(lang, games=games), games)
        player.recorder.interactive = True
        players.append(player)
        return player.opens(choose)

    yield start
    for player in players:
        player.close()


def names(saved):
    return [player.name for player in saved.match.setup.players]


def test_enter_takes_the_usual_answer_to_each_question(menu):
    anna = menu()
    assert anna.types("1")[0].startswith("Who plays?")
    assert anna.types("") == ["Any special rules? Type help for a list, or Enter alone for none."]
    assert anna.types("")[0].startswith("Ricochet Robots for Anna, with 17 chips.")


@pytest.mark.parametrize(
    ("lang", "answers"),
    [
        ("en", ["robots", "anna and computer hard", "barriers, 3 chips, timer 90", "yes"]),
        ("de", ["roboter", "anna, computer schwer", "Barrieren, drei Chips, Sanduhr 90", "ja"]),
    ],
)
def test_players_rules_and_race_are_asked_for(menu, lang, answers):
    anna = menu(lang)
    assert re.search("race|Wettlauf", anna.types(*answers[:-1])[0])
    anna.types(answers[-1], "")
    setup = anna.state.setup
    assert (setup.race, setup.chips_to_win, setup.sand_ms) == (True, 3, 90_000)
    assert setup.board.barriers
    assert [player.level for player in setup.players] == [None, "hard"]


def test_a_race_that_was_named_is_not_asked_about_and_brings_a_computer(menu):
    anna = menu()
    assert (
        anna.types("1", "solo", "race", "")[0] == "That needs an opponent, so the computer joins."
    )
    assert (names(anna.chosen), anna.state.setup.race) == (["Anna", "Computer"], True)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_one_question_offers_the_presets_of_fair_play(menu, lang):
    anna = menu(lang)
    assert len(anna.types("1", "anna, ben", "")) == 5
    anna.types("4")
    terms = anna.state.setup.terms
    assert (terms.head_start_of(anna.state.setup), terms.proof_s) == ({0: 0, 1: 90}, 60)


def test_a_preset_can_be_for_the_guests_and_gives_way_to_named_rules(menu, bound):
    anna = menu(plays=False)
    anna.types("host", "", "", "2", "", "guests", "")
    setup = anna.chosen.match.setup
    assert setup.terms.head_start_of(setup) == {0: 0, 1: 90, 2: 90}
    ben = menu(plays=False)
    ben.types("1", "anna, ben", "no hints, glance anna 3, ben 1")
    setup = ben.chosen.match.setup
    assert (setup.terms.hints, setup.terms.glance_of(setup)) == (False, {0: 3, 1: 1})


def test_back_leads_to_the_question_before_and_forgets_later_answers(menu):
    anna = menu()
    listing, who, rules = list(anna.heard), anna.types("1"), anna.types("anna, computer")
    anna.types("silver")
    assert [anna.types(word) for word in ("back", "Zurück.", "back")] == [rules, who, listing]
    assert save_list.files() == []
    anna.types("2", "", "classic", "older", "older", "older", "older", "older", "older", "older")
    assert anna.state.setup.rules == "classic"


def test_a_wrong_answer_is_refused_at_its_own_question(menu):
    anna = menu()
    who = anna.types("2")
    crowd = "Hindernislauf is for 2 to 4 players, and this table would have 5."
    assert anna.types("anna, ben, cem, dora, emil") == [crowd, *who]
    rules = anna.types("anna, ben")
    assert anna.types("barriers")[0].startswith('"barriers" is no rule of Hindernislauf.')
    assert anna.types("help") == anna.types("yes")
    assert "classic, pawns 2, three tries" in anna.heard[-2]
    assert anna.types("classic three tries")[1:] == rules
    assert anna.types("no")[1].startswith("Anna plays red, Ben plays blue.")


@pytest.mark.parametrize(
    "typed", ["rules", "hint", "no", "nein", "language german", "was nun", "Würfeln", "player ben"]
)
def test_a_command_is_no_name(menu, typed):
    anna = menu()
    who = anna.types("1")
    refusal = f'"{typed}" is a word of the game. If you mean it as a name, type it again.'
    assert anna.types(typed) == [refusal, *who]


@pytest.mark.parametrize("typed", [["Mark", "mark"], ["mark, anna"], ["mark and anna"]])
def test_a_name_that_is_also_a_word_can_be_had(menu, typed):
    anna = menu()
    anna.types("1", *typed, "", *[""] * (len(typed) == 1))
    assert names(anna.chosen)[0] == "Mark"


@pytest.mark.parametrize("answers", [["1", ""], ["5"], ["7"], ["9", "", ""]])
def test_nobody_is_called_player_without_being_asked(menu, answers):
    anna = menu(name="Player")
    assert anna.types(*answers) == ["What is your name? Enter alone takes Player."]
    assert "is a word of the game" in anna.types("settings")[0]
    anna.types("anna")
    assert Settings(settings_file(), GAMES).name == "Anna"


@pytest.mark.parametrize(("lang", "typed"), [("en", ""), ("en", "help"), ("de", "?")])
def test_help_explains_the_menu_and_repeat_lists_it(menu, lang, typed):
    anna = menu(lang)
    listing = list(anna.heard)
    explanation, question = anna.types(typed)
    assert re.search("1 (to|bis) 10.*(back|zurück)", explanation)
    assert question == listing[0]
    assert anna.types("repeat") == listing


def test_a_game_without_options_is_asked_no_rules(menu):
    anna = menu(games=(TOY,))
    anna.types("1", "")
    assert names(anna.chosen) == ["Anna", "Computer"]


@pytest.fixture
def bound(monkeypatch):
    """The addresses that would be listened at. None is."""
    addresses = []

    def listen_at(address):
        addresses.append(str(address))
        if str(address) in listen_at.taken:
            raise Refusal("port-taken", at=str(address))
        return io.BytesIO()

    listen_at.taken = []
    monkeypatch.setattr(hosting, "listen_at", listen_at)
    return addresses


def test_a_table_is_for_this_computer_alone_unless_chosen(menu, bound):
    anna = menu(plays=False)
    assert anna.types("host", "", "", "", "", "")[1:] == [
        "1: Only from this computer.",
        "2: Also from phones and computers in your home network. Nothing is encrypted.",
    ]
    anna.types("")
    assert (anna.chosen.role.listen, anna.chosen.role.local, bound) == ("", (0,), [])
    assert names(anna.chosen) == ["Anna", "Guest 2"]


@pytest.mark.parametrize(
    ("taken", "listen"), [([], "0.0.0.0:7417"), (["0.0.0.0:7417"], "0.0.0.0:0")]
)
def test_a_table_can_be_opened_to_the_home_network(menu, bound, taken, listen):
    hosting.listen_at.taken = taken
    anna = menu("de", plays=False)
    anna.types("einladen", "malefiz", "anna und ben")
    assert "2 bis 4" in anna.types("3")[0]
    assert "1 bis 64" in anna.types("viele")[0]
    assert "nur an einer gemeinsamen Tastatur" in anna.types("zwei Gäste", "echter Würfel")[0]
    anna.types("klassisch", "Heimnetz")
    assert (anna.chosen.role.listen, anna.chosen.role.local) == (listen, (0, 1))
    assert names(anna.chosen) == ["Anna", "Ben", "Gast 3", "Gast 4"]
    assert anna.chosen.match.setup.rules == "classic"


def test_a_guest_joins_a_table_from_the_menu_and_it_is_reopened_from_there(party):
    # With the usual port taken, the table gets one that no other test will want meanwhile.
    with suppress(OSError):
        party.keep(socket.create_server((LOOPBACK, USUAL_PORT)))
    host = party.start("host")
    for line in ("9", "1", "anna", "1", "race", "", "1"):
        host.send(line)
    address, code = re.search(r"at (\S+) with the code (.+)\.", host.hears("the code")[-1]).groups()
    assert address.startswith("127.0.0.1:")
    ben = party.start("ben")
    for line in ("7", address, code, "ben"):
        ben.send(line)
    ben.hears("Ricochet Robots for Anna, Computer and Ben")
    host.hears("This is a race")
    host.leaves()
    host = party.start("host")
    for line in ("no", "continue", ""):
        host.send(line)
    host.hears("1: Ricochet Robots, Anna, Computer and Ben, as host")
    host.hears("Ben is back")


def test_any_unfinished_game_can_be_gone_on_with_after_a_no(menu, play, learn):
    assert not any("saved game" in line for line in menu().heard)
    for name in ("ben", "cem", "dora", "emil", "fritz", "greta"):
        play("robots", f"anna,{name}").close()
    learn("robots").close()
    anna = menu()
    assert anna.types("no")[-2:] == ["10: Drill the puzzle board.", "11: Go on with a saved game."]
    latest = anna.types("11")
    assert [line.split(", ")[1] for line in latest[1:3]] == ["Anna and Greta", "Anna and Fritz"]
    assert latest[-1] == "6: Older games."
    assert anna.types("older", "back") == latest
    assert "Game resumed." in anna.types("6", "")
    assert names(anna.chosen) == ["Anna", "Ben"]


def test_a_game_that_cannot_go_on_leads_back_to_the_menu(menu, play, bound):
    hosting.listen_at.taken = ["127.0.0.1:7417"]
    earlier = play("robots")
    earlier.table.journal.add(Hosted("table", "Anna", "127.0.0.1:7417", "tiger hotel", (0,)))
    earlier.close()
    anna = menu()
    refusal, question, *_ = anna.types("yes")
    assert refusal.startswith("Another program listens at 127.0.0.1:7417")
    assert anna.types("11", "1")[:2] == [refusal, question]
