"""A guest's sitting: it asks the host for each action, and tells the log in its own words."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from access_game.cli.announcer import REMEMBERED, Announcer
from access_game.cli.clock import Clock
from access_game.cli.commands.entry import General, never
from access_game.cli.errand import Errand
from access_game.cli.players import are_names, is_name
from access_game.cli.session import HELD_POLL_S
from access_game.cli.start import Start
from access_game.cli.together import company, contact, steward
from access_game.cli.together.contact import Contact, Unwelcome
from access_game.cli.together.guest_table import GuestTable
from access_game.cli.together.shared import SharedSession, chat_text
from access_game.core.command import Reply
from access_game.core.log import Reseat
from access_game.core.message import Message, Refusal, paged, say, stale, unpaged
from access_game.network.link import Link, Lost
from access_game.network.protocol import (
    Denied,
    FromGuest,
    FromHost,
    Hold,
    Log,
    Malformed,
    Reader,
    Refused,
    Said,
    Say,
    Seating,
)
from access_game.storage.loading import OpenGame
from access_game.storage.records import Joined

FIRST_RETRY_S, LAST_RETRY_S = 0.1, 2.0
# So long before the sand runs out, the host is told of a bid that is being typed.
HOLD_MS = 2000
MISSED_AT_ONCE = 5
NOBODY = Seating((), (), (), begun=True)


class GuestSession(SharedSession):
    table: GuestTable

    def __init__(
        self,
        saved: OpenGame,
        resumed: bool,
        clock: Clock,
        announcer: Announcer,
        interactive: bool,
        first: Contact | None,
    ) -> None:
        assert isinstance(saved.role, Joined)
        self._ticket, self._first = saved.role, first
        people = () if saved.role.seat is None else (saved.role.seat,)
        table = GuestTable(saved, clock, people, resumed)
        table.send = self._send
        super().__init__(table, announcer, interactive, NOBODY)
        self._link: Link | None = None
        self._task: asyncio.Task[None] | None = None
        # From the welcome until the seating, the log that arrives is not news.
        self._catching_up = first is not None
        self._new = not resumed
        self._lost = self._holding = False
        # The line that the host's answer belongs to.
        self._errand: Errand | None = None
        # What waits to be told until a follow-up has its answer too.
        self._untold: list[Message] | None = None
        announcer.preferences.choose("player", self._ticket.name)

    def further_commands(self) -> dict[str, General]:
        def refuse(*_: object) -> None:
            raise Refusal("host-only")

        hosts = dict.fromkeys(steward.COMMANDS, General(refuse, fits=never))
        return super().further_commands() | hosts

    def who(self) -> list[Message]:
        return [self._loss()] if self._lost else super().who()

    async def start(self, saved: OpenGame, resumed: bool, notices: Sequence[Message]) -> None:
        if resumed:
            self.recall(saved)
            self.table.journal.add(self._ticket)
            self._catching_up = True
        self.reply([*notices, *saved.notices])
        self._task = asyncio.create_task(self._keep_in_touch())
        self._task.add_done_callback(lambda task: task.cancelled() or self.wake(task.result))

    async def finish(self) -> None:
        if self._task:
            self._task.cancel()
        if self._link:
            await self._link.close()

    async def _keep_in_touch(self) -> None:
        reached, pause_s = self._first, FIRST_RETRY_S
        while not (self.left or (self._lost and self.table.match.is_over)):
            try:
                reached = reached or await self._return()
                if reached is None:
                    return
                await self._listen(reached.link)
            except Malformed:
                raise Unwelcome("host-malformed") from None
            except Unwelcome:
                raise
            except (Lost, Refusal):
                self.wake(self._lose)
            await asyncio.sleep(pause_s)
            reached, pause_s = None, FIRST_RETRY_S if reached else min(2 * pause_s, LAST_RETRY_S)

    async def _return(self) -> Contact | None:
        """None if the game has to be taken up afresh, as after a lobby or a host's older save."""
        match = self.table.match
        reached = await contact.knock(self._ticket, match)
        if self.table.begun and contact.continues(reached.welcome, self._ticket, match):
            return reached
        self.successor = Start(contact.new_game(reached.welcome, self._ticket), contact=reached)
        self.wake(self._make_way)
        return None

    def _make_way(self) -> None:
        if self.table.begun:
            self.announcer.add([say("host-went-back")])
        self.left = True

    async def _listen(self, link: Link) -> None:
        link.reader = Reader(self.table.game.rules.actions)
        self._link, self._catching_up, self._holding = link, True, False
        try:
            while True:
                self.wake(partial(self._receive, await link.receive()))
        except Lost:
            self._link = None
            await link.close()
            raise

    def _send(self, message: FromGuest) -> None:
        if self._link and not self._catching_up:
            self._link.send(message)

    def _lose(self) -> None:
        self._catching_up = False
        self.table.set_clock(stopped=True)
        if not self._lost:
            self._lost = True
            self.announcer.add([*self._take_untold(), *self._news(), self._loss()])

    def _loss(self) -> Message:
        return say("host-left" if self.table.match.is_over else "host-lost")

    def _take_untold(self) -> list[Message]:
        untold, self._untold = self._untold, None
        return untold or []

    def _news(self) -> list[Message]:
        if self._untold is None:
            return super()._news()
        return [trouble] if (trouble := self.table.save()) else []

    def _receive(self, message: FromHost) -> None:
        try:
            match message:
                case Log():
                    self._take_log(message)
                case Seating():
                    self._take_seating(message)
                case Refused(seen):
                    self._take_refusal(seen)
                case Said(name, text) if is_name(name) and text == chat_text(text):
                    self.hear_chat(message)
                case Denied():
                    raise contact.denial(message, self._ticket.name)
                case _:
                    raise Malformed
        except Malformed:
            raise Unwelcome("host-malformed") from None

    def _take_log(self, log: Log[Any]) -> None:
        table = self.table
        newcomers = [each.action.player for each in log.entries if isinstance(each.action, Reseat)]
        if not all(is_name(player.name, person=False) for player in newcomers):
            raise Malformed
        if not table.begun:
            table.begin(self._ticket)
        table.take(log)
        if not self._catching_up:
            self._tell([], table.granted())

    def _tell(self, told: list[Message], granted: Reply | None) -> None:
        errand = self._errand if granted else None
        was_asking, was_holding = self.table.asked is not None, self._untold is not None
        told = [*self._take_untold(), *(granted.messages if granted else ()), *told]
        told += self.table.advance()
        if self.table.asked and (was_holding or not was_asking):
            # As at one keyboard, nobody is asked for what the game is about to do itself.
            self._untold = told
            return
        if errand is None:
            self.announcer.add([*told, *self._news()])
            return
        self._errand = None
        self.reply(told, continuing=bool(errand.done))
        if following := errand.following:
            self._ahead.appendleft(following)

    def _take_seating(self, seating: Seating) -> None:
        table, seats = self.table, len(self.table.match.setup.players)
        fits = len(seating.players) == len(seating.presence) == seats
        if not (fits and are_names(seating.players) and all(map(is_name, seating.watchers))):
            raise Malformed
        table.set_clock(seating.paused, seating.now_ms)
        begins = seating.begun and not table.begun
        if not table.begun:
            table.rename(seating.players)
        if begins:
            table.begin(self._ticket)
        if self._catching_up:
            self._arrive(seating, begins)
        else:
            self._tell([*self.seated(seating), *(self.introduce() if begins else ())], None)

    def _arrive(self, seating: Seating, begins: bool) -> None:
        table, self.seating = self.table, seating
        new, self._new, self._catching_up, self._lost = self._new, False, False, False
        granted = table.granted()
        told_late = unpaged(table.narrate(table.take_events()[-REMEMBERED:]))
        missed = [stale(message) for message in told_late if not message.aside]
        self.announcer.keep(missed)
        if new:
            # Whatever the seat achieved before we took it is somebody else's.
            table.take_results()
            told = [say("joined" if table.people else "watching", name=self._ticket.name)]
            told += self.introduce() if table.begun else company.who(seating)
        else:
            told = [say("back-missed" if missed else "back"), *paged(missed, MISSED_AT_ONCE)]
        if table.begun and not begins:
            told += table.game.recap(table.context())
        if table.asked:
            self._send(table.asked.act)
        self._tell(told, granted)

    def _take_refusal(self, seen: int) -> None:
        table, errand = self.table, self._errand
        if table.asked and table.asked.act.seen == seen:
            reply, table.asked, self._errand = table.asked.reply, None, None
            self.announcer.add([*self._take_untold(), *self._news()])
            try:
                table.check(reply)
                raise Refusal("came-too-late")
            except Refusal as refusal:
                self.refuse(refusal, errand.account if errand else ())

    def _perform(self, reply: Reply, errand: Errand, at_ms: int) -> bool:
        if not reply.proposals:
            return super()._perform(reply, errand, at_ms)
        self.table.perform(reply, at_ms)
        self._errand = errand
        if self._lost:
            self.reply([say("sent-later")])
        return False

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._catching_up or self.table.asked is not None

    @property
    def keeps_next_line(self) -> bool:
        awaited = self._catching_up or self.table.asked is not None or self.table.must_choose
        return not self._lost and (awaited or super().keeps_next_line)

    def tick(self, typed: str) -> float | None:
        seconds, table = super().tick(typed), self.table
        left_ms = table.deadline.at_ms - table.now_ms() if table.deadline else None
        holding = left_ms is not None and left_ms <= HOLD_MS and table.clock_held
        if holding != self._holding:
            self._holding = holding
            self._send(Hold(holding))
        if left_ms is None or table.clock_stopped:
            return seconds
        look_s = max(HELD_POLL_S, (left_ms - HOLD_MS) / 1000)
        return look_s if seconds is None else min(seconds, look_s)

    def send_chat(self, text: str) -> str:
        if self._link is None or self._catching_up:
            raise Refusal("chat-offline")
        self._send(Say(text))
        return self._ticket.name
