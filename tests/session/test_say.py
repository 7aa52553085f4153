"""A deafblind player and a sighted one talk through one keyboard."""

import pytest

from access_game.output.braille.translator import Braille


@pytest.mark.parametrize(
    ("lang", "word", "line"),
    [("en", "say", "Message: Tea? bid 3"), ("de", "Sage:", "Nachricht: Tea? bid 3")],
)
def test_a_line_reaches_every_device_under_no_name_and_changes_nothing(play, lang, word, line):
    anna = play("hindernislauf", "anna,ben", lang=lang)
    saved = anna.save.read_bytes()
    (told,) = anna.types(f"{word} Tea? bid 3")
    assert told.startswith(line)
    assert anna.recorder.spoken[-1].startswith(line)
    assert "Tea? bid 3" in anna.felt[-1].text
    assert anna.types("") == [told]
    assert anna.save.read_bytes() == saved


def test_chat_reads_it_back_after_a_rematch_too(play):
    anna = play("robots", "anna,ben")
    assert anna.types("chat") == ["Nobody has said anything yet."]
    anna.types("say one", "say two", "rematch hindernislauf yes")
    assert anna.types("chat") == ["Message: two", "Message: one"]


@pytest.mark.parametrize(
    ("lang", "table", "typed", "line"),
    [
        ("en", "en-g2", "say Can you go, I wonder", "Message: Can you go, I wonder"),
        ("de", "de-g1", "sage o, wie schön", "Nachricht: o, wie schön"),
    ],
)
def test_what_is_typed_in_braille_is_shown_in_print_and_in_braille(play, lang, table, typed, line):
    anna, cells = play("robots", lang=lang, braille=table), Braille(table).translate
    assert anna.types(cells(typed)) == anna.types("chat") == [line, cells(line)]


def test_it_works_while_the_computer_thinks_in_setup_and_in_a_lesson(play, learn):
    anna = play("robots", "anna,computer")
    anna.types("pass", searches=False)
    assert anna.table.busy
    assert anna.types("say wait", searches=False) == ["Message: wait"]
    anna.types("setup")
    assert anna.types("say red c5") == ["Message: red c5"]
    assert learn("hindernislauf").types("say next") == ["Message: next"]


def test_a_line_is_passed_on_whole_or_refused(play):
    anna = play("robots")
    assert "x" * 400 in anna.types("say " + "x" * 400)[0]
    assert anna.types("say " + "x" * 401) == ["Not sent: a message can have 400 characters."]
    assert anna.types("say") == ["Begin the line with say, and then your message."]
    assert anna.types("say \x1b[2Jhi") == ["Message: hi"]


def test_at_a_host_with_two_people_both_read_it_and_neither_is_claimed(party):
    host = party.host("robots", players="anna,cem")
    ben = party.guest("ben")
    host.hears("Ricochet Robots for")
    assert host.types("say hello")[-2:] == ["Message: hello", "Sent."]
    assert ben.hears("hello")[-1] == "Anna or Cem says: hello"
