"""Turning one of an event's outbox rows into requests to Discord."""

from functools import partial

import discord
from msgspec.structs import replace

from bot.host.engine.outbox import PendingPost, Sent, key_of
from bot.host.host import Host
from bot.host.tables.model.posts import News, Podium, Post, SignUp, Standings, Word
from bot.host.tournaments.actions.rounds import PODIUM_STEPS
from bot.host.tournaments.model import Stage, Tournament
from bot.wording import Language
from cogs.messages import text
from cogs.messages.tournament import posts
from cogs.outbox.messenger import SEND_PATIENCE, Sender
from cogs.outbox.policy import Form, Outgoing, RetryState, send_what_goes
from cogs.outbox.table_posts import latest
from cogs.outbox.tidying import NOTICE
from cogs.ui import failures
from cogs.ui.pages import Drawn, Page
from cogs.ui.renderer import Renderer

SIGN_UP, STANDINGS = "sign_up", "standings"


class TournamentDelivery:
    """One try at one pending post. The sign-up and the standings show the event as it is when they go."""

    def __init__(
        self,
        client: discord.Client,
        host: Host,
        renderer: Renderer,
        tournament: Tournament,
        pending: PendingPost,
        retry: RetryState,
    ) -> None:
        self._client, self._host, self._renderer, self._tournament = client, host, renderer, tournament
        self._key, self._pending, self._retry = key_of(tournament.id), pending, retry
        brief, language = partial(posts.brief_page, tournament), Language(tournament.terms.language)
        self._sender = Sender(client, host, renderer, self._key, brief, pending, retry, language)
        # An edit may be dropped for what follows it, since every batch of posts ends with another.
        self.is_dispensable = False

    async def make(self, following: Post | None) -> Sent | None:
        """Returns the message to keep, if one was made."""
        tournament, post = self._tournament, self._pending.post
        if tournament.cancelled_for is News.GONE:
            return None
        match post:
            case SignUp():
                standings = latest(await self._host.outbox.sent(self._key), STANDINGS)
                page = posts.sign_up_page(tournament, self._link(standings) if standings else None)
                return await self._keep_current(SIGN_UP, page, is_outdated=following == post)
            case Standings():
                page = posts.standings_page(tournament)
                return await self._keep_current(STANDINGS, page, is_outdated=following == post)
            case Podium():
                best = [row.player for row in tournament.standings[:PODIUM_STEPS] if row.points]
                creatures = [await self._host.tournaments.best_creature(tournament, each) for each in best]
                return await self._send(NOTICE, posts.podium_page(tournament, creatures))
            case Word() if self._is_still_so(post) and not (post.is_direct and await self._direct(post)):
                return await self._send(NOTICE, posts.word_page(tournament, post))
        return None

    def _is_still_so(self, word: Word) -> bool:
        """It may have been held up, in someone's quiet hours or in an outage."""
        if word.news is News.SOON:
            return self._tournament.stage is Stage.SIGN_UP
        return self._tournament.is_open or word.news not in (News.PROMOTED, News.ADDED, News.DROPPED)

    async def _keep_current(self, kind: str, page: Page, is_outdated: bool) -> Sent | None:
        """Edit the post. It is made if there is none yet, and made again if someone has deleted it."""
        is_wanted = kind == STANDINGS or self._tournament.stage is Stage.SIGN_UP
        if old := latest(await self._host.outbox.sent(self._key), kind):
            self.is_dispensable = True
            try:
                if not is_outdated:
                    await self._edit(old, page)
                return None
            except discord.HTTPException as error:
                if error.code != failures.MESSAGE_GONE:
                    raise
        return await self._send(kind, page) if is_wanted else None

    async def _edit(self, old: Sent, page: Page) -> None:
        channel = self._client.get_partial_messageable(old.channel_id, guild_id=self._tournament.guild_id)
        page = self._sender.translated(page)
        keeps_cover = old.kind == SIGN_UP and page.picture is not None
        whole = Drawn(page) if keeps_cover else await self._renderer.finish(page)

        async def edit(form: Form) -> None:
            drawn = (
                whole
                if form is Form.WHOLE
                else Drawn(page if form is Form.NO_PICTURE else self._sender.brief(()))
            )
            pictures = discord.utils.MISSING if keeps_cover else drawn.uploads()
            await channel.get_partial_message(old.message_id).edit(**drawn.words(), attachments=pictures)

        message = Outgoing(lesser_forms=(Form.NO_PICTURE, Form.BRIEF))
        await send_what_goes(edit, message, self._retry, SEND_PATIENCE)

    async def _direct(self, word: Word) -> bool:
        """Whether it went. Where direct messages are closed, a mention in the channel has to do."""
        url = self._link(latest(await self._host.outbox.sent(self._key), SIGN_UP, STANDINGS))
        language = await self._host.language_of_direct_message(word.users[0], self._sender.language)
        words = Drawn(replace(posts.direct_word_page(self._tournament, word, url), language=language)).words()
        try:
            channel = await self._client.create_dm(discord.Object(word.users[0]))
            await channel.send(**words, nonce=self._sender.nonce)
        except discord.HTTPException as error:
            if not failures.is_verdict(error):
                raise
            return False
        return True

    async def _send(self, kind: str, page: Page) -> Sent:
        channel_id = self._tournament.channel_id
        return Sent(self._pending.number, kind, channel_id, await self._sender.send(page, channel_id))

    def _link(self, sent: Sent | None) -> str:
        tournament = self._tournament
        return text.link(tournament.guild_id, tournament.channel_id, sent.message_id if sent else None)
