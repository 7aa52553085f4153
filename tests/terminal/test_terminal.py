"""Whole games through a pseudo-terminal, with people in the seats."""

import re

from access_game.games import GAMES
from access_game.storage import saves
from tests.games.ricochet.careless import shortest_line
from tests.rigs.data import ROBOTS, SOLUTION


def test_a_whole_game_of_robots(terminal, tmp_path):
    save = tmp_path / "game"
    options = ["--players", "anna,ben", "--position", ROBOTS, "--timer", 10, "--seed", 5]
    game = terminal("play", "robots", *options, "--save", save)
    assert game.types("bid 9") == ["Bid 9 for Anna. Ben, bid or pass."]
    game.types("pause")
    game.types("bid 2")
    assert "bids only go down, and Anna has bid 9." in game.types("bid 10 anna")[0]
    game.types("bid 6 anna")
    game.types("continue")

    # The sand runs out in the middle of a line, which is neither lost nor written again.
    game.send("whe")
    game.expect("Ben, prove your 2 moves.\r\n ")
    assert game.types("re")[-1:] == ["Red d12, green o5, blue g11, yellow o1."]
    assert game.written.count("whe") == 1

    assert game.types("bid 1 anna") == ["Refused: bidding is over. Ben must prove 2 moves."]
    assert game.types("prove r n w")[-1] == "Anna, prove your 6 moves."
    assert "Chip to Anna, 6 moves as bid. Anna 1, Ben 0." in game.types(f"prove {SOLUTION}")
    assert "The chip is shuffled back." in game.types("pass all")
    for number in range(100):
        if "wins" in game.written:
            break
        line = shortest_line(saves.load(save, GAMES).match.state)
        if not line:
            game.types("pass all")
            continue
        bidder, other = ("anna", "ben") if number % 3 else ("ben", "anna")
        game.types(f"seat {bidder}")
        assert game.types(" ".join(line))[0].startswith(f"Solved in {len(line)} moves.")
        game.types(f"pass {other}")
        assert game.types("prove")[0].startswith(f"Chip to {bidder.title()}")
    assert "Anna wins with 8 chips." in game.written
    game.send("quit\r")
    assert game.ends() == 0
    assert set(re.findall("\x1b.{0,3}", game.written)) == set()


def test_a_whole_race_by_its_words_alone(terminal):
    players = ["--players", "anna,ben,computer:easy"]
    game = terminal("play", "hindernislauf", *players, "--lang", "de", "--seed", 3)
    answer = game.opening
    for _ in range(3000):
        if "gewinnt" in game.written:
            break
        answer = game.types("würfeln" if answer[-1].endswith("würfeln.") else "1")
    assert re.search(r"(Anna|Ben|Computer) gewinnt mit", game.written)
    assert all(word in game.written for word in ("Wohin damit?", "schlägt", "setzt auf"))
    game.send("ende\r")
    assert game.ends() == 0


def test_the_menu_starts_a_game_and_offers_it_again(terminal):
    game = terminal()
    assert [game.types("") for _ in range(3)][-1][2:4] == [
        "1: Ricochet Robots.",
        "2: Hindernislauf.",
    ]
    game.types("2")
    assert "is for 2 to 4 players" in game.types("anna, ben, cem, dora, emil")[0]
    game.types("anna, ben")
    assert "Anna plays red, Ben plays blue" in game.types("")[1]
    game.send("\x04\x04")
    assert game.ends() == 0
    game = terminal()
    assert game.opening == ["Go on with Hindernislauf, played by Anna and Ben? Type yes or no."]
    assert game.types("y")[0] == "Game resumed."
