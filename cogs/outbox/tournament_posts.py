"""Turning one of an event's outbox rows into requests to Discord."""

from functools import partial
from typing import Self

import discord

from bot.host.engine import OutboxRow, Sent
from bot.host.tables import Block
from bot.host.tournaments import (
    PODIUM_STEPS,
    News,
    Podium,
    SignUp,
    Stage,
    Standings,
    Tournament,
    Word,
    rounds,
)
from cogs.messages import text
from cogs.messages.tournament import posts
from cogs.outbox.messenger import Attempt, Messenger, latest
from cogs.outbox.tidying import NOTICE
from cogs.ui import failures
from cogs.ui.pages import Page

SIGN_UP, STANDINGS = "sign_up", "standings"


class TournamentPosts:
    """One try at one pending post. The sign-up and the standings show the event as it is when they go."""

    def __init__(self, attempt: Attempt, tournament: Tournament) -> None:
        self._host, self._pending, self._tournament = attempt.host, attempt.pending, tournament
        brief = partial(posts.brief_page, tournament)
        self._messenger = Messenger(
            attempt, tournament.key, tournament.guild_id, tournament.terms.language, brief
        )
        # An edit may be dropped for what follows it, since every batch of posts ends with another.
        self.is_dispensable = False

    @classmethod
    async def begin(cls, attempt: Attempt, tournament_id: int) -> Self:
        return cls(attempt, await attempt.host.tournaments.read(tournament_id))

    async def on_block(self, cause: Block) -> None:
        """Its posts wait, and its rounds go on."""

    async def make(self, following: OutboxRow | None) -> Sent | None:
        """Returns the message to keep, if one was made."""
        tournament, post = self._tournament, self._pending.post
        if tournament.cancelled_for is News.GONE:
            return None
        match post:
            case SignUp():
                standings = latest(await self._messenger.sent(), STANDINGS)
                page = posts.sign_up_page(tournament, self._link(standings) if standings else None)
                return await self._keep_current(SIGN_UP, page, is_outdated=following == post)
            case Standings():
                page = posts.standings_page(tournament)
                return await self._keep_current(STANDINGS, page, is_outdated=following == post)
            case Podium():
                best = [row.player for row in tournament.standings[:PODIUM_STEPS] if row.points]
                creatures = [await self._host.tournaments.best_creature(tournament, each) for each in best]
                return await self._send(NOTICE, posts.podium_page(tournament, creatures))
            case Word(is_direct=True) if self._is_still_so(post):
                return await self._direct(post)
            case Word() if self._is_still_so(post):
                return await self._send(NOTICE, posts.word_page(tournament, post))
        return None

    def _is_still_so(self, word: Word) -> bool:
        tournament = self._tournament
        if word.news is News.NEEDS_PERMISSION and not word.is_direct:
            missing = discord.Permissions(tournament.missing_permissions)
            if missing.view_channel or missing.send_messages:  # It would only hold up the edits behind it.
                return False
        return rounds.is_still_so(tournament, word.news, self._host.world.now())

    async def _keep_current(self, kind: str, page: Page, is_outdated: bool) -> Sent | None:
        """Edit the post. It is made if there is none yet, and made again if someone has deleted it."""
        is_wanted = kind == STANDINGS or self._tournament.stage is Stage.SIGN_UP
        if old := latest(await self._messenger.sent(), kind):
            self.is_dispensable = True
            try:
                if not is_outdated:
                    await self._messenger.edit(
                        old, page, keeps_picture=kind == SIGN_UP and bool(page.picture)
                    )
                return None
            except discord.HTTPException as error:
                if error.code != failures.MESSAGE_GONE:
                    raise
        return await self._send(kind, page) if is_wanted else None

    async def _direct(self, word: Word) -> Sent | None:
        tournament = self._tournament
        url = self._link(latest(await self._messenger.sent(), SIGN_UP, STANDINGS))
        page, mention = (
            posts.direct_word_page(tournament, word, url),
            partial(posts.word_page, tournament, word),
        )
        return await self._messenger.direct(word.users[0], page, mention, NOTICE, tournament.channel_id)

    async def _send(self, kind: str, page: Page) -> Sent:
        return await self._messenger.send(kind, page, self._tournament.channel_id)

    def _link(self, sent: Sent | None) -> str:
        tournament = self._tournament
        return text.link(tournament.guild_id, tournament.channel_id, sent.message_id if sent else None)
