"""Terse messages of one group share lines: in print, in braille, and on a display."""

import re
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from access_game.core.cells import BLANK, Strip
from access_game.core.message import Message, Verbosity, asides, chosen_by, packed, say, urgently
from access_game.output.braille.translator import Braille
from access_game.output.devices import Passage
from access_game.output.display.view import MORE, NEWS, DisplayView
from access_game.output.display.worker import Press
from tests.rigs.pans import display_rows


def told(text):
    return say("as-told", text=text)


def turn():
    events = ["r c1-e2", "b e1-b1", "gr m6-l7", "y enters k1", "gr e5-g7 takes barricade, puts h9"]
    entries = [chosen_by(entry[0], told(entry)) for entry in ("1: f5", "2: l5", "3: h5", "4: a1")]
    more = replace(told("5 more"), rest=(entries[3], told("5: b1")))
    return [
        *packed("events", map(told, events)),
        *packed("question", [told("roll 5"), *entries[:3], more]),
    ]


EVENTS = ["r c1-e2  b e1-b1  gr m6-l7  y enters k1", "gr e5-g7 takes barricade, puts h9"]
PRINTED = [*EVENTS, "roll 5, 1: f5, 2: l5, 3: h5, 5 more"]


def hears(player, messages):
    before = len(player.heard)
    player.console.presenter.answer(messages)
    return player.heard[before:]


@pytest.fixture
def anna(play):
    return play("robots", verbosity="terse")


def test_a_turn_takes_three_lines_each_time_it_is_told(anna):
    presenter, kept = anna.console.presenter, []
    presenter.transcript = SimpleNamespace(write=kept.extend)
    assert hears(anna, turn()) == kept == PRINTED
    presenter.transcript = None
    presenter.keep(turn()[:5])
    assert anna.types("repeat") == PRINTED
    assert anna.types("more") == ["4: a1, 5: b1"]
    assert anna.types("last 5") == EVENTS


def test_a_replay_is_packed_too(play):
    anna = play("hindernislauf", "anna,computer:easy,computer:easy", "en", "terse", rules="classic")
    anna.types("roll", "1", "1", "1")
    assert any(re.search(r"\d  (r|gr|y|b) ", line) for line in anna.types("replay all"))


def test_the_voice_gets_a_sentence_for_each_message(anna):
    hears(anna, turn()[5:])
    assert anna.recorder.spoken[-1] == "Roll 5. 1: f5. 2: l5. 3: h5. 5 more."
    assert anna.recorder.brailled[-1] == "roll 5  1: f5  2: l5  3: h5  5 more"


def test_a_screen_reader_pauses_before_each_number(anna):
    entries = packed("question", map(told, ["where?", "1: f5 hits b", "2: l5", "12 more"]))
    assert hears(anna, entries) == ["where?  1: f5 hits b, 2: l5, 12 more"]


@pytest.mark.parametrize(("verbosity", "rows"), [("normal", 3), ("full", 10)])
def test_longer_text_is_not_packed_but_the_display_reads_terse(play, verbosity, rows):
    anna = play("robots", verbosity=verbosity)
    display_rows(anna)
    assert len(hears(anna, turn())) == 10
    assert len(display_rows(anna)) == rows
    anna.console.presenter.repeat(Verbosity.TERSE)
    assert anna.heard[-3:] == PRINTED


def test_only_neighbours_with_a_group_share_a_line(anna):
    strip = Message("as-told", {"text": "row"}, strip=Strip("⠁⠀⠀⠿", (None,) * 4))
    one, two = packed("one", map(told, "ab")), packed("two", [told("c"), strip, told("d")])
    messages = [one[0], *packed("two", [told("")]), one[1], *two, told("e"), told("f"), one[0]]
    display_rows(anna)
    assert hears(anna, messages) == ["a  b  c", "⠁⠀⠀⠿", "d", "e", "f", "a"]
    assert display_rows(anna) == ["a  b  c", "⠁  ⠿", "d", "e", "f", "a"]


@pytest.mark.parametrize(
    ("question", "lines"),
    [
        ([15, 15], [[20], [15, 15]]),
        ([15, 15, 15], [[20, 15], [15, 15]]),
        ([15, 30], [[20, 15], [30]]),
        ([30, 15], [[20], [30], [15]]),
    ],
)
def test_a_group_starts_a_line_unless_it_saves_one_by_following(anna, question, lines):
    messages = [*packed("one", [told("x" * 20)]), *packed("two", (told("x" * n) for n in question))]
    assert [list(map(len, line.split())) for line in hears(anna, messages)] == lines


@pytest.mark.parametrize(("felt", "terminal"), [(20, 80), (80, 21), (None, 21)])
def test_printed_lines_fit_the_display_and_the_terminal(anna, felt, terminal):
    anna.console.presenter.display.columns, anna.recorder.columns = felt, terminal
    assert hears(anna, turn()[2:7] + packed("question", [told("2: l5 hits b from i4, +4")])) == [
        "gr m6-l7",
        "y enters k1",
        "gr e5-g7 takes",
        "barricade, puts h9",
        "roll 5, 1: f5",
        "2: l5 hits b from",
        "i4, +4",
    ]


def test_the_prompt_shows_the_whole_first_line(anna):
    anna.types("prompt answer")
    hears(anna, turn())
    assert anna.console.presenter.sign() == f"{EVENTS[0]} > "


def test_a_page_gets_packed_lines_and_keeps_each_event(anna):
    got = []
    anna.console.presenter.page = SimpleNamespace(tell=lambda *told: got.extend(told))
    first, second, *_ = messages = turn()
    hears(anna, [first, urgently(second), *asides(messages[5:])])
    assert got == [
        [("r c1-e2  b e1-b1", True), (PRINTED[2], False)],
        ["r c1-e2", "b e1-b1"],
        False,
    ]


def viewing(columns, *texts, rows=1):
    view = DisplayView(lambda: None)
    view.reshape(columns, rows, None)
    view.tell([Passage(text, group="events") for text in texts], is_news=False)
    return view


def under(view, *keys):
    for key in keys:
        view.cells()
        view.press(key)
    return re.sub(" +(?=[⣀⣿])", " ", view.cells().replace(BLANK, " ").rstrip())


def test_news_fills_up_a_row_until_a_finger_has_met_it():
    view = viewing(40, "r c1-e2")
    assert under(view) == "r c1-e2"
    for text in ("b e1-b1", "gr m6-l7"):
        view.tell([Passage(text, group="events")], is_news=True)
        assert under(view) == f"r c1-e2 {NEWS}"
    assert under(view, Press.FORWARD) == "b e1-b1  gr m6-l7"
    view.tell([Passage("y enters k1", group="events")], is_news=True)
    assert under(view) == f"b e1-b1  gr m6-l7 {NEWS}"
    view.tell([Passage("r e2-e3", group="events")], is_news=False)
    assert under(view) == f"r e2-e3 {NEWS}"
    assert under(view, Press.FORWARD) == f"y enters k1 {MORE}"


def test_another_display_packs_anew_and_keeps_the_place():
    view = viewing(20, "r c1-e2", "b e1-b1", "gr m6-l7", "y k1-k2")
    assert under(view, Press.FORWARD) == "gr m6-l7  y k1-k2"
    view.tell([Passage("r e2-e3", group="events")], is_news=True)
    view.reshape(14, 1, None)
    assert under(view) == f"gr m6-l7 {NEWS}"
    view.reshape(80, 1, None)
    assert under(view) == f"r c1-e2  b e1-b1  gr m6-l7  y k1-k2 {NEWS}"
    assert under(view, Press.FORWARD) == "r e2-e3"


def random_messages(rng):
    def square():
        return f"{rng.choice('abcdefghijklmnopq')}{rng.randint(1, 14)}"

    def words():
        return " ".join(
            rng.choices(["takes", "hits", "barricade", "from"], k=rng.choice([0, 1, 7]))
        )

    events = [told(f"gr {square()}-{square()} {words()}".strip()) for _ in range(rng.randrange(6))]
    entries = [told(f"{number}: {square()} {words()}".strip()) for number in range(8, 13)]
    return [
        *packed("events", events),
        *[told("you win")] * rng.randrange(2),
        *packed("question", [chosen_by(each.args["text"], each) for each in entries]),
    ]


@pytest.mark.parametrize("name", [None, "en-comp8", "en-g1", "en-g2", "de-g0", "de-g2"])
def test_at_any_width_nothing_is_lost_cut_or_parted(anna, name):
    rng, table, presenter = Random(16), name and Braille(name), anna.console.presenter
    cells, blank = (table.translate, BLANK) if table else (str, " ")
    presenter.translator = table
    for columns in [14, 20, 32, 40, 80] * 6:
        messages, presenter.display.columns = random_messages(rng), columns
        texts = [each.args["text"] for each in messages]
        display_rows(anna)
        printed = [re.sub(r", (?=\d)", "  ", line) for line in hears(anna, messages)]
        felt = display_rows(anna, columns, table)
        for lines, width in ((printed, min(columns, 79)), (felt, columns - 1)):
            assert max(map(len, lines)) <= width
            parts = [part for line in lines for part in line.split(blank * 2)]
            assert blank.join(parts).split(blank) == blank.join(map(cells, texts)).split(blank)
            for text in texts:
                assert len(cells(text)) > width or cells(text) in parts
                start = cells(" ".join(text.split()[:2]))
                assert ":" not in text or any(part.startswith(start) for part in parts)


@pytest.mark.parametrize("name", ["en-comp8", "en-g2", "de-g2"])
@pytest.mark.parametrize("size", [(20, 1), (32, 1), (40, 1), (80, 1), (20, 5)], ids=str)
def test_each_cell_routes_to_its_own_entry_and_a_gap_to_nothing(name, size):
    table, view, (columns, rows) = Braille(name), DisplayView(lambda: None), size
    messages, chosen, squares = turn(), {}, []
    view.tell([Passage(m.args["text"], None, m.choice, False, m.group) for m in messages], False)
    view.reshape(columns, rows, table)
    while True:
        cells = view.cells()
        for index, cell in enumerate(cells):
            word, choice, *_ = view.touched(index)
            if choice:
                chosen[choice.line] = chosen.get(choice.line, "") + cell
            elif word and re.search(r"[a-q]\d", word):
                squares.append(word)
            if BLANK * 2 in (cells[index : index + 2], cells[index - 1 : index + 1]):
                assert (word, choice) == (None, None)
        if cells[-1] != MORE:
            break
        view.press(Press.FORWARD)
    assert chosen == {entry[0]: table.translate(entry) for entry in ("1: f5", "2: l5", "3: h5")}
    assert " ".join(dict.fromkeys(squares)) == "c1 e2 e1 b1 m6 l7 k1 e5 g7 h9"
