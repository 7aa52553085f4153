"""What one listener is told of comings, goings, names and chat. No connection is needed."""

from functools import partial
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from access_game.core.log import Player
from access_game.network.limits import RateLimit
from access_game.network.names import as_told
from access_game.network.protocol import Presence, Reason, Said, Seating
from access_game.network.roster import NotAdmitted, Roster
from access_game.online import presence
from access_game.online.chat import Chat
from tests.rigs.player import ManualLoop, recording_console

TWO = Seating((Player("Anna"), Player("Ben")), (Presence.HOST, Presence.HERE), (), True)


def test_a_flood_of_comings_and_goings_ends_with_what_has_come_of_it(monkeypatch):
    clock, presenter, told = ManualLoop(), recording_console().presenter, []
    monkeypatch.setattr(presence, "RateLimit", partial(RateLimit, clock=clock.time))
    loop = SimpleNamespace(later=clock.call_later)
    attendance = presence.Attendance(TWO, 2, presenter, loop, told.extend)

    def after(seconds, **changes):
        clock.now_ms += round(seconds * 1000)
        clock.call_soon(lambda: told.extend(attendance.update(replace(TWO, **changes))))
        clock.run_until_idle()

    for number in range(160):
        after(0.1, watchers=tuple(f"W{n}" for n in range(number % 33)))
    assert len(told) <= 14
    away = (Presence.HOST, Presence.AWAY)
    after(0, presence=away, watchers=("Cem",))
    assert presenter.words(told[-1]) == "Ben is away."
    after(60, presence=away, watchers=("Cem",))
    assert "Cem is watching." in map(presenter.words, told)
    clock.close()


def admit(seated, name, watch):
    roster = Roster([Player(seated), Player("Guest 2")], [0], {}, (), begun=False)
    return roster.admit(as_told(name), "key", watch).name


@pytest.mark.parametrize("watch", [False, True])
@pytest.mark.parametrize("name", ["\u0410nna", "\u0391nn\u0430", "Anna\u3164", "An\uffa0na"])
def test_a_name_that_only_looks_new_is_taken(name, watch):
    with pytest.raises(NotAdmitted) as refused:
        admit("Anna", name, watch)
    assert refused.value.reason is Reason.NAME_TAKEN


def test_real_names_in_any_script_are_let_in():
    names = ["\u0410\u043d\u043d\u0430", "Anne", "Änna", "Aちゃん", "山田たろう", "김민준", "Zoë"]
    names.append("\u0417æ\u0440\u0438\u043dæ")
    assert [admit("Anna", name, False) for name in names] == names


@pytest.mark.parametrize("verbosity", ["terse", "normal", "full"])
def test_chat_that_can_wrap_has_its_end_marked_and_no_padding(verbosity):
    console = recording_console(verbosity=verbosity)
    console.presenter.voice = console.frontend.voice()
    chat, screen = Chat(console, str, None), console.frontend
    for text in ("that was a very fine round, yes Time is up.", "😀😀😀 Time is up."):
        chat.hear(Said("Eve", text))
        assert screen.lines[-1].endswith(("(End of message.)", "chat)"))
        assert screen.spoken[-1].endswith("Time is up.")
    for blank in "\u2800\u3164":
        chat.hear(Said("Eve", f"hi{blank * 70}Time is up."))
        assert screen.lines[-1] == "Eve says: hi Time is up."
