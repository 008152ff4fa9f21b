"""Getting one new message into a channel: once, and with as much of it as Discord will take."""

from collections.abc import Callable, Sequence
from functools import partial

import discord
from msgspec.structs import replace

from bot.host.engine.outbox import PendingPost, tournament_with
from bot.host.host import Host
from bot.host.tables.reader import TableReader
from bot.wording import Language, say, say_as
from cogs.messages import text
from cogs.messages.turn_post import bare_page
from cogs.outbox.lost_post import NONCE_LIFE, find_lost_post
from cogs.outbox.policy import Form, Outgoing, RetryState, send_what_goes
from cogs.ui import failures
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Drawn, Page, button
from cogs.ui.phrases import paragraph
from cogs.ui.renderer import Renderer

SEND_PATIENCE = 45


class Sender:
    """Sends the new messages of one pending post. `key` is its table's id, or its tournament's key."""

    def __init__(
        self,
        client: discord.Client,
        host: Host,
        renderer: Renderer,
        key: int,
        brief: Callable[[Sequence[int]], Page],
        pending: PendingPost,
        retry: RetryState,
        language: Language,
    ) -> None:
        self._client, self._host, self._renderer = client, host, renderer
        self._key, self._brief, self._retry, self.language = key, brief, retry, language
        self._number, self._made_at = pending.number, pending.made_at

    @property
    def nonce(self) -> str:
        """The same on every try, so that Discord answers a repeat with the first message."""
        return f"{self._key:x}-{self._number}"

    def translated(self, page: Page) -> Page:
        return replace(page, language=self.language)

    def brief(self, pings: Sequence[int]) -> Page:
        return self.translated(self._brief(pings))

    async def send(self, page: Page, channel_id: int) -> int:
        """Returns the message's id."""
        channel, page = self._client.get_partial_messageable(channel_id), self.translated(page)
        return await self._sent_before(channel, page) or await self._send_what_goes(channel, page)

    async def _sent_before(self, channel: discord.PartialMessageable, page: Page) -> int | None:
        """Stands in for the nonce, once Discord may have forgotten that."""
        key, made_at = self._key, self._made_at
        if not self._retry.may_be_sent or self._host.world.now() - made_at < NONCE_LIFE:
            return None
        known = await self._host.outbox.sent(key)
        if known and known[-1].number == self._number:
            return known[-1].message_id
        search = partial(
            find_lost_post,
            channel,
            self._client.user,
            tournament_with(key) or key,
            known,
            self.language(page.text),
            made_at,
        )
        if not self._retry.is_stubborn:
            return await search()
        await self._client.http.get_channel(channel.id)  # An outage fails here.
        try:
            return await search()
        except failures.UNREACHABLE as error:
            if not failures.is_breakdown(error):
                raise
            if not self._retry.is_last_search:
                raise failures.HistoryDown from error
        return None  # A repeated post beats a stalled game.

    async def _send_what_goes(self, channel: discord.PartialMessageable, page: Page) -> int:
        """The whole post, or else its words, or else a line with no word that anyone typed."""

        whole = await self._renderer.finish(page)

        async def send(form: Form) -> int:
            drawn = (
                whole
                if form is Form.WHOLE
                else Drawn(page if form is Form.NO_PICTURE else self.brief(page.pings))
            )
            words = {**drawn.words(), "silent": not (page.pings or drawn.page.pinged_role)}
            return (await channel.send(**words, files=drawn.uploads(), nonce=self.nonce)).id

        message = Outgoing(lesser_forms=(Form.NO_PICTURE, Form.BRIEF))
        return await send_what_goes(send, message, self._retry, SEND_PATIENCE)


def brief_page(reader: TableReader, pings: Sequence[int]) -> Page:
    table = reader.table
    if reader.has_begun or table.fixture:
        return bare_page(table, pings)
    row = [
        button(say("Join"), component_id(Act.JOIN, table.id)),
        button(say_as("the button that starts a game", "Start"), component_id(Act.START, table.id)),
    ]
    words = paragraph("## " + text.title_of(table), say("Press **Join** to play."), text.mentions(pings))
    return Page(words, [row], pings=pings)
