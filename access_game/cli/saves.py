"""`access-game saves`, `replay` and `delete`."""

from access_game.cli.arguments import Invocation
from access_game.core.message import Refusal, say
from access_game.language.vocabulary import Vocabulary
from access_game.storage import save_list
from access_game.table.saves import described, listed, replayed, save_named, saved_game
from access_game.terminal.pipe import Pipe


def list_saves(given: Invocation) -> None:
    files = save_list.files()
    if not files:
        given.presenter.answer([say("listed-empty")])
    # Line by line, so that the latest games are heard while the older ones are still being read.
    for line in listed(files, range(1, len(files) + 1), given.settings.language, given.games):
        given.presenter.answer([line])


def replay(given: Invocation) -> None:
    if (path := save_named(given.rest) if given.rest else save_list.find("1")) is None:
        raise Refusal("listed-empty")
    saved = saved_game(path, given.games)
    given.speak_of(saved.game)
    given.settings.suggest_language(saved.language)
    for told in replayed(saved):
        given.presenter.answer(told)


def delete(given: Invocation) -> None:
    if given.rest is None:
        raise Refusal("save-needed")
    summary, language = save_list.summary(save_named(given.rest)), given.settings.language
    given.presenter.answer([say("save-delete", game=described(summary, language, given.games))])
    if agreed := Vocabulary(language).answer(next(Pipe().lines, "")):
        save_list.delete(summary.path)
    given.presenter.answer([say("save-deleted" if agreed else "save-kept")])
