"""`access-game export`: writes the position in a file for paper, or as a picture."""

from contextlib import suppress

from access_game.cli.arguments import EXPORT, Invocation
from access_game.core.message import Refusal, say
from access_game.storage.files import user_path, write_whole
from access_game.storage.positions import is_code
from access_game.table.read_only_game import first_position, from_position, from_save
from access_game.table.saves import save_named


def export(given: Invocation) -> None:
    from access_game.output.export.formats import SUFFIXES, Subject, content

    settings, presenter, games = given.settings, given.presenter, given.games
    given.allow("export", 2, EXPORT)
    if len(given.words) < 2:
        raise Refusal("export-needs-file")
    if "out" not in given.options:
        raise Refusal("export-needs-out", suffixes=SUFFIXES)
    source, out = given.words[1], user_path(given.options["out"])
    shown, many = None, False
    if not is_code(source):
        path = save_named(source)
        with suppress(OSError, RuntimeError):
            # Resolved, since writing would create the missing folder in new/../FILE.
            if path.samefile(out.resolve()):
                raise Refusal("export-onto-source", path=str(out))
        shown, source = from_save(path, settings, games), str(path)
    if shown is None:
        game, written, many = first_position(source, settings.language, games)
        given.speak_of(game)
        shown = from_position(game, written, settings.language, games)
    given.speak_of(shown.game)
    subject = Subject(shown.game, shown.context, presenter.words, settings.language, shown.name)
    write_whole(out, content(subject, out, given.options))
    # Here --braille has named the table for the page.
    presenter.translator = None
    done = say("export-first-written" if many else "export-written", path=str(out))
    presenter.answer([*shown.notes, done])
