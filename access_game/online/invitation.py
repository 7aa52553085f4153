"""What a host passes on to guests: the address, the code, the link and its QR code."""

import io
from contextlib import suppress

from access_game.core.command import Reply
from access_game.core.message import Message, say
from access_game.network import links
from access_game.network.address import Address
from access_game.session.context import SessionContext
from access_game.session.effects import Call
from access_game.storage.files import write_whole
from access_game.storage.folders import data_folder
from access_game.storage.records import Hosted

BLOCKS = "▀▄█"
# A camera wants dark on light, whatever the terminal's own colours are.
LIGHT_ON_DARK, RESET = "\x1b[97;40m", "\x1b[0m"


def link(hosted: Hosted) -> str:
    page = hosted.link or Address.parse(hosted.listen).for_phones().page
    return links.with_code(page, hosted.code)


def invitation(hosted: Hosted) -> list[Message]:
    address = Address.parse(hosted.listen)
    outer = links.address_of(hosted.link) if hosted.link else None
    told = [say("invitation", at=str(outer or address.for_guests()), code=hosted.code)]
    if address.is_private and not hosted.link:
        told.append(say("listens-here"))
    elif not (address.is_private or address.secure):
        told.append(say("listens-openly"))
    return [*told, say("invitation-link", link=link(hosted))]


def qr_code(context: SessionContext, hosted: Hosted) -> Reply:
    """Writes a picture to send or print. Where the screen can take it, it is drawn too."""
    import segno

    code, picture, text = segno.make_qr(link(hosted)), io.BytesIO(), io.StringIO()
    code.save(picture, kind="png", scale=12)
    code.terminal(text, compact=True, border=2)
    lines, frontend = text.getvalue().splitlines(), context.console.frontend
    path, presenter = data_folder() / "invitation.png", context.presenter
    fits = frontend.can_write(BLOCKS) and len(lines[0]) < frontend.columns
    drawn = fits and not (presenter.translator or presenter.page)

    def write_and_tell() -> None:
        # For its owner alone, like the save, since it holds the code.
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)
        write_whole(path, picture.getvalue())
        presenter.answer([say("qr-written", path=str(path)), *[say("qr-drawn")] * drawn])
        if drawn:
            frontend.write([f"{LIGHT_ON_DARK}{x}{RESET}" if frontend.colour else x for x in lines])

    return Reply(effects=[Call(write_and_tell)])
