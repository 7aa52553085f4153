"""`access-game saves`, `replay` and `delete`."""

from access_game.cli import archive, start
from access_game.cli.announcer import Announcer
from access_game.cli.interpreter import LONGEST_LINE
from access_game.cli.pipe import standard_input
from access_game.core.message import Refusal, say
from access_game.language.vocabulary import Vocabulary
from access_game.storage import save_list
from access_game.storage.decoding import lines_of


def list_saves(announcer: Announcer) -> None:
    announcer.answer(archive.listed(list(save_list.summaries()), announcer.preferences.language))


def replay(name: str | None, announcer: Announcer) -> None:
    latest = next(save_list.summaries(), None) if name is None else None
    if name is None and latest is None:
        raise Refusal("listed-empty")
    saved = start.saved_game(latest.path if latest else start.save_named(name or ""))
    announcer.game_folder = saved.game.catalogues
    announcer.preferences.suggest_language(saved.keyboard.language if saved.keyboard else "")
    for told in archive.steps(saved.game, saved.match.first_setup, saved.match.log):
        announcer.answer(told)


def delete(name: str | None, announcer: Announcer) -> None:
    if name is None:
        raise Refusal("save-needed")
    label, language = save_list.summary(start.save_named(name)), announcer.preferences.language
    announcer.answer([say("save-delete", game=archive.described(label, language))])
    if Vocabulary(language).answer(next(lines_of(standard_input(), LONGEST_LINE), "")):
        save_list.delete(label.path)
        announcer.answer([say("save-deleted")])
    else:
        announcer.answer([say("save-kept")])
