"""The next game at the same table, and the evening's score."""

import json
import shutil

import pytest
from msgspec.structs import replace

from access_game.core.log import Evening
from access_game.games import GAMES
from access_game.games.ricochet.solver.engine import shortest
from access_game.language.catalog import LANGUAGES
from access_game.storage import save_list, saves
from access_game.table import rule_words
from tests.games.toy import GAME as TOY
from tests.rigs.data import DATA
from tests.rigs.terminal import run

ONE_CHIP = {"walls": [], "robots": {"red": "c5"}, "target": {"square": "p16", "colour": "red"}}
NEARLY_WON = {
    "players": {"yellow": ["h13", "home"], "green": ["home", "home", "home"]},
    "barricades": [],
    "turn": "yellow",
    "roll": 2,
}
SAMPLE = DATA / "evening.jsonl"


def wins(player, name="anna", other="ben"):
    """Takes the only chip, and returns all that was told."""
    state, before = player.state, len(player.heard)
    line = shortest(state.board, state.trail, state.target, 10).moves
    player.types(f"{name} bid {len(line)}", f"{other} pass", f"{name} prove")
    player.types(*(f"{slide.robot} {slide.direction}" for slide in line))
    assert player.table.match.is_over, player.heard[before:]
    return player.heard[before:]


@pytest.fixture
def two(play):
    return lambda **options: play("robots", "anna,ben", position=ONE_CHIP, **options)


def test_robots_keep_their_board_and_rules_and_are_placed_anew(play):
    rules = {"barriers": 1, "silver": 1, "chips": 3, "timer": 90, "race": 1, "no_scratch": 1}
    anna = play("robots", "anna,computer:hard", ties="fewer-chips", moves="3-4", **rules)
    first, path = anna.state.setup, anna.save
    told = anna.types("rematch", "yes")
    assert told[:2] == ["Rematch.", "Same board, with the robots placed anew."]
    assert anna.state.setup.robots != first.robots
    assert replace(anna.state.setup, robots=first.robots) == first
    assert not saves.load(path, GAMES).match.is_over
    assert anna.table.saved.evening == Evening()


def test_hindernislauf_begins_at_the_start_with_the_same_colours_and_pawns(play):
    anna = play("hindernislauf", "anna,ben", position=NEARLY_WON, six_again=1)
    assert "Anna wins" in " ".join(anna.types("roll", "1"))
    assert "The evening after one game: Anna won one, Ben won none." in anna.types("rematch")
    setup = anna.state.setup
    sides = [(side.colour, side.pawns, side.at_home) for side in setup.sides]
    assert sides == [("yellow", (), 2), ("green", (), 3)]
    assert (len(setup.barricades), setup.first_roll, setup.six_again) == (11, None, True)


@pytest.mark.parametrize(
    ("options", "lengths"), [({"puzzle": "easy"}, (2, 4)), ({"puzzle": "daily"}, (2, 14))]
)
def test_puzzles_go_on_at_their_level_and_the_daily_one_comes_once(play, options, lengths):
    anna = play("robots", **options)
    board = anna.state.board
    anna.types("rematch yes")
    setup = anna.state.setup
    assert (setup.mode, setup.day, setup.board, setup.chips_to_win) == ("practice", None, board, 5)
    assert (setup.wanted.least, setup.wanted.most) == lengths
    assert setup.is_rated == (options["puzzle"] == "daily")


def test_a_game_with_only_the_required_parts_has_a_rematch(play):
    anna = play("hop", "anna,computer", games=(*GAMES, TOY))
    anna.types("hop 1", "rematch yes")
    assert (anna.table.game, anna.table.match.log) == (TOY, [])
    assert anna.types("rematch robots")[1].startswith("Ricochet Robots for Anna and Computer")


def test_a_seeded_evening_can_be_repeated_and_each_game_differs(play):
    def evening():
        anna = play("robots", seed=7)
        return [str(anna.types("rematch yes")) for _ in range(3)]

    assert evening() == (games := evening())
    assert len(set(games)) == 3


@pytest.mark.parametrize("answer", ["no", "n", "where", None])
def test_an_unfinished_game_ends_only_after_a_yes(two, answer):
    anna = two()
    path = anna.save
    assert "counts for nobody" in anna.types("rematch")[0]
    _ = anna.types(answer) if answer else anna.interrupts()
    assert "No question is open" in anna.types("yes")[0]
    assert anna.save == path


def test_ctrl_c_does_not_agree_to_delete(play):
    play("robots").close()
    anna = play("robots")
    assert anna.types("delete 2")[0].startswith("Delete ")
    assert anna.interrupts() == ["The game goes on."]
    assert len(save_list.files()) == 2


@pytest.mark.parametrize(("lang", "word"), [("en", "rematch"), ("de", "revanche")])
def test_the_end_offers_a_rematch_and_again_still_repeats(two, lang, word):
    anna = two(lang=lang)
    anna.recorder.interactive = True
    assert word not in " ".join(anna.types("help"))
    assert word in wins(anna)[-1]
    assert word in " ".join(listing := anna.types("help"))
    assert anna.types("again") == anna.types("nochmal") == listing


def test_a_lesson_says_what_to_do_instead(learn):
    anna = learn("robots")
    assert anna.types("rematch")[0].startswith("A lesson has no rematch. Type lesson repeat")
    assert anna.types("lesson repeat")[0].startswith("Lesson 1 of")


def test_a_question_changes_nothing(two):
    anna = two()
    told = anna.types("rematch hindernislauf classic?")
    assert told[0] == "That would start Hindernislauf for Anna and Ben, with these rules: classic."
    assert "timer 90 seconds" in anna.types("rematch timer 90 yes?")[0]
    assert (len(save_list.files()), anna.settings.timer_s) == (1, 60)


def test_a_named_file_keeps_its_finished_game(two, tmp_path):
    anna = two(save=(path := tmp_path / "sunday.jsonl"))
    wins(anna)
    assert any(str(path) in line for line in anna.types("rematch"))
    assert saves.load(path, GAMES).match.is_over
    assert next(save_list.unfinished()) == anna.save


def test_a_game_that_cannot_be_saved_is_not_left(two, tmp_path):
    (folder := tmp_path / "file").touch()
    anna = two(save=folder / "game.jsonl")
    wins(anna)
    assert anna.types("rematch")[0].startswith("This game is not saved, and would be lost.")
    folder.unlink()
    assert "Rematch." in anna.types("rematch")
    assert saves.load(folder / "game.jsonl", GAMES).match.is_over


def test_a_rematch_after_the_last_move_of_its_line_waits_for_the_end(play):
    anna = play("robots", position=ONE_CHIP)
    told = anna.types("red north, red east; prove; rematch")
    assert "Rematch." in told
    assert not any("evening" in line for line in [*told, *anna.types("status")])


def test_a_move_that_still_waited_is_named_and_not_made_in_the_next_game(play):
    anna = play("robots", "anna,computer")
    told = anna.types("pass", "bid 9", "rematch yes", searches=False)
    assert told[:2] == ["Not done, since it was meant for the last game: bid 9.", "Rematch."]
    assert not anna.state.bids


def test_lines_typed_ahead_through_a_pipe_reach_the_next_game(tmp_path):
    (path := tmp_path / "position.json").write_text(json.dumps(NEARLY_WON))
    lines = ["roll", "1", "rematch robots", "anna bid 9", "rematch", "yes", "score"]
    told = run("play", "hindernislauf", "--players", "anna,ben", "--position", path, lines=lines)
    assert "Bid 9 for Anna." in told.stdout
    assert told.stdout.count("The evening after one game: Anna won one, Ben won none.") == 3


def test_each_player_keeps_their_language(two):
    anna = two()
    anna.types("language ben german", "rematch hindernislauf yes", "rematch robots yes")
    assert anna.types("seat ben", "target")[0].startswith(("Rot", "Grün", "Blau", "Gelb", "Jeder"))
    assert anna.types("seat anna") == ["Anna has the keyboard."]


@pytest.mark.parametrize(
    "line",
    [
        "rematch barriers, chips 3, timer 90",
        "rematch --barriers --chips=3 --timer 90",
        "Rematch with barriers and timer 1:30 and three chips, please.",
        "rematch ricochet robots 3 chips barriers on timer: 90 seconds",
        "revanche mit Barrieren, Sanduhr 90 Sekunden und drei Chips",
        "revanche roboter barrieren chips 3 sanduhr 90",
    ],
)
def test_rules_are_read_as_people_type_them(play, line):
    anna = play("robots", "anna,ben")
    told = anna.types(line, "yes")
    rules = "The rules now: barriers, chips 3, timer 90 seconds."
    assert told[:3] == ["Rematch.", rules, "A new board."]


def test_rules_stay_until_they_are_named_or_the_usual_ones_are_asked_for(play):
    anna = play("robots", "anna,ben", silver=1, chips=4)

    def rules(words):
        return anna.types(f"rematch {words} yes")[1].removeprefix("The rules now: ")

    board = anna.state.board
    assert rules("no scratch, no timer") == "silver, no scratch, chips 4, timer off."
    assert rules("silver off, scratch") == "chips 4, timer off."
    assert rules("usual, timer 60") == "The usual rules hold again."
    assert anna.state.board == board
    assert rules("new board") == "A new board."
    assert anna.state.board != board
    rules("board red-A, green-B, blue-C, yellow-A, blockers")
    assert anna.state.board.faces == ("red-A", "green-B", "blue-C", "yellow-A")
    assert rules("no blockers") == "no blockers."
    anna.types("timer 2 minutes")
    assert rules("") == "timer 120 seconds, no blockers."


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_that_is_offered_or_told_can_be_typed(play, game, lang):
    anna = play(game.name, "anna,computer", lang=lang)
    options_of, named = game.arrangement.options_of, set()
    for offered in rule_words.choices_of(game, lang):
        anna.types(f"rematch usual, {offered}, yes", searches=False)
        options = options_of(anna.state.setup)
        named |= rule_words.read_wishes(offered, game, lang).options.keys()
        told = ", ".join(rule_words.told(options, game, lang))
        anna.types("rematch usual yes", f"rematch {told}, yes", searches=False)
        assert options_of(anna.state.setup) == options, offered
    assert named == rule_words.rule_options(game).keys() - {"no-blockers"}


@pytest.mark.parametrize(
    ("words", "refusal"),
    [
        ("--save other.jsonl", '"save" is no rule of Ricochet Robots. Examples: barriers,'),
        ("position x", "For another game, name Hindernislauf."),
        ("barriers + silver", '"+" is no rule'),
        ("chips", "Something is missing after chips."),
        ("chips -3", '"chips" takes a number from 1 to 17, or all.'),
        ("timer 5", 'The timer cannot be "5"'),
        ("race, no race", "The rule race is named twice"),
        ("robots hindernislauf", "That names two games."),
        ("malefiz", "Hindernislauf is for 2 to 4 players, and this table would have 5."),
    ],
)
def test_what_cannot_be_played_is_refused_before_any_question(play, words, refusal):
    anna = play("robots", "anna,ben,cem,dora,emil")
    (told,) = anna.types(f"rematch {words}")
    assert refusal in told
    assert len(save_list.files()) == 1


def test_a_kept_rule_gives_way_to_a_new_one_and_that_is_said(play):
    anna = play("hindernislauf", "anna,ben", three_tries=1, lang="de")
    assert "passt nicht zu den klassischen" in anna.types("revanche klassisch, drei Versuche")[0]
    assert anna.types("revanche klassisch ja")[1:3] == [
        "Jetzt gilt: klassisch.",
        "Die Regel drei Versuche passt nicht dazu und ist jetzt aus.",
    ]


@pytest.mark.parametrize("words", ["hindernislauf", "roboter wettlauf"])
def test_one_person_gets_a_computer_where_it_takes_two(play, words):
    anna = play("robots", lang="de")
    assert "also spielt der Computer mit" in " ".join(anna.types(f"revanche {words}", "ja"))
    assert [player.name for player in anna.state.setup.players] == ["Anna", "Computer"]


def test_a_host_changes_game_and_rules_and_the_guests_are_told(party):
    host = party.host("robots")
    refusal = host.types("rematch hindernislauf real die")[-1]
    assert refusal.startswith("The rule real die works only at one keyboard")
    host.types("rematch hindernislauf classic")
    ben = party.guest("ben")
    ben.hears("Hindernislauf by the classic rules")
    ben.send("rematch robots, chips 3")
    host.hears("Ben says: .*robots, chips 3")
    host.send("rematch robots, chips 3, yes")
    assert ben.hears("The rules now: chips 3.")[-2] == "Anna begins a new game."
    host.send("rematch yes")
    assert ben.hears("Same board")[-2] == "Anna begins a new game."


@pytest.mark.parametrize(
    ("lang", "first", "second"),
    [
        (
            "en",
            "The evening after one game: Ben won one, Anna won none.",
            "The evening after 2 games: Ben won 2, Anna won none.",
        ),
        (
            "de",
            "Stand des Abends nach einer Partie: Ben mit einem Sieg, Anna ohne Sieg.",
            "Stand des Abends nach 2 Partien: Ben mit 2 Siegen, Anna ohne Sieg.",
        ),
    ],
)
def test_the_score_is_told_from_the_second_game_on(two, resume, lang, first, second):
    anna = two(lang=lang)
    assert first not in [*wins(anna, "ben", "anna"), *anna.types("status")]
    assert b"evening" not in anna.save.read_bytes()
    assert first in anna.types("rematch")
    anna.close()
    anna = resume()
    assert first in anna.heard
    assert first in anna.types("score")
    assert wins(anna, "ben", "anna")[-1] == second
    assert second in anna.types("stand")
    assert second in anna.types("rematch hindernislauf")
    assert any(p.text.endswith(": Ben 2, Anna 0") for p in anna.felt)


def test_the_score_comes_along_through_setup(two):
    anna = two()
    wins(anna)
    anna.types("setup", "0765+42+2E21BD0F+93", "yes")
    assert anna.table.saved.evening == Evening(1, {"Anna": 1})


def test_a_stored_score_is_read(resume, tmp_path):
    anna = resume(shutil.copy(SAMPLE, tmp_path / "evening.jsonl"))
    assert "The evening after 3 games: Anna won 2, Ben won one." in anna.heard
