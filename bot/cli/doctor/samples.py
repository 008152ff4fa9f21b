"""One of each kind of message, made by Igor's own code from games in a scratch database."""

import random
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from functools import partial
from itertools import count
from types import SimpleNamespace
from typing import NamedTuple

import discord
from more_itertools import chunked

from bot.cli.doctor.sample_emoji import every_emoji
from bot.games.protocol import AnyGame
from bot.games.registry import GAMES
from bot.host.house_rules.actions import changes
from bot.host.house_rules.declaration import TABLE
from bot.host.people import Preferences
from bot.host.people.actor import Actor
from bot.host.tables.actions import lobby, manage, play
from bot.host.tables.model.posts import Direct, Notice, Scene
from bot.host.tables.model.reasons import Call, Topic
from bot.host.tables.opening import Place, TableRequest
from bot.host.tournaments.actions import planning, rounds, sign_up
from bot.host.tournaments.edit import TournamentEdit
from bot.host.tournaments.posts import News, Word
from bot.wording import ENGLISH
from cogs.commands.house_rules.ids import EditorAction, Id
from cogs.interactions.services import Services
from cogs.messages import text
from cogs.messages.final_post import final_page
from cogs.messages.lobby_post import lobby_page
from cogs.messages.notices import direct_page, notice_page
from cogs.messages.tournament import posts
from cogs.messages.tournament.start_pages import StartPages
from cogs.messages.turn_post import scene_page
from cogs.ui.ids import Act, EventAct, component_id
from cogs.ui.pages import Page, menu
from cogs.ui.screens import Choice

OPTIONS_A_MENU, MENUS_A_MESSAGE = 25, 5
MOST_POSTS = 1000


class Sample(NamedTuple):
    kind: str
    page: Page


class _Screen:
    """Stands in for a press's `Reply`, and keeps the page that it would have shown."""

    language, channel_id, is_on_private_message = ENGLISH, 0, False
    page: Page

    def __init__(self, actor: Actor, picked: str) -> None:
        self.actor, self.value = actor, picked
        self.interaction = SimpleNamespace(
            user=actor,
            locale=discord.Locale.american_english,
            permissions=discord.Permissions.all(),
            guild=None,
        )

    async def acknowledge(self, *_: object) -> None:
        pass

    async def show(self, page: Page) -> None:
        self.page = page

    async def show_slow(self, make: Callable[[], Awaitable[Page]]) -> None:
        self.page = await make()


class Samples:
    """Ann and Ben, whose ids are nobody's, play each game and an event."""

    def __init__(self, services: Services, guild_id: int, channel_id: int) -> None:
        self._services, self._host, self._place = services, services.host, Place(channel_id)
        self._ann = Actor(1, guild_id, "Ann", is_moderator=True, is_organizer=True)
        self._ben = Actor(2, guild_id, "Ben")
        self._ids, self._luck = count(1), random.Random(0)

    async def all(self) -> AsyncIterator[Sample]:
        await self._services.outbox_worker.close()  # What the tables queue is read here, and never sent.
        games = list(GAMES.values())
        parts = [self._game(game, in_full=game is games[0]) for game in games]
        for part in (*parts, self._event(games[0]), self._server_pages(games[0])):
            async for sample in part:
                yield sample
        for sample in _emoji_menus():
            yield sample

    async def _game(self, game: AnyGame, in_full: bool) -> AsyncIterator[Sample]:
        """What looks the same in every game is shown only `in_full`."""
        host, ann = self._host, self._ann
        id = (await host.tables.open(next(self._ids), ann, self._place, TableRequest(game=game))).id
        yield Sample(f"{game.key} lobby", lobby_page(await host.tables.act(id, self._ben, lobby.join)))
        if in_full:
            yield await self._press("lobby options", Act.OPTIONS, id)
        table = await host.tables.act(id, ann, lobby.start)
        scenes = [
            each.post
            for each in await host.outbox.waiting(table.key, MOST_POSTS)
            if isinstance(each.post, Scene)
        ]
        yield Sample(f"{game.key} turn", scene_page(table, scenes[-1]))
        yield await self._press(
            f"{game.key} panel", Act.PLAY, id, by=self._actor(table.members_at(table.awaited)[0])
        )
        yield await self._press(f"{game.key} rules", Act.RULES, id, game.key, 0)
        if in_full:
            yield await self._press("look closer", Act.CLOSER, id, 0, False)
            yield await self._press("list of tables", Act.ALL_TABLES, 0)
            link = text.link(ann.guild_id, self._place.channel_id)
            yield Sample("direct message", direct_page(table, Direct(Call.REMINDER, ann.id), link))
            yield Sample(
                "notice",
                notice_page(await host.tables.act(id, ann, manage.pause), Notice(Topic.PAUSED, by=ann.id)),
            )
            await host.tables.act(id, ann, manage.resume)
        await self._play_out(id)
        reader = await host.tables.read(id)
        yield Sample(f"{game.key} result", final_page(reader.table, reader.public_view))
        if in_full:
            yield await self._press("scores", Act.SCORES, id)
            yield await self._press("film", Act.FILM, id)
            yield await self._press("history", Act.HISTORY, id, 1, 0)
            yield await self._press("log file", Act.LOG_FILE, id)

    async def _event(self, game: AnyGame) -> AsyncIterator[Sample]:
        events, ann, id = self._host.tournaments, self._ann, next(self._ids)
        wishes = planning.Wishes(game=game, start="in 2 hours", rounds=1, table_size=2)

        async def ring() -> None:  # No timekeeper runs here.
            await events.ring(await events.repository.load(id), with_true_time=False)

        draft, start = await events.draft(id, ann, self._place, wishes)
        pages = StartPages(draft, Preferences(zone="UTC"), self._host.world.now(), ENGLISH)
        yield Sample("event draft", pages.after(start))
        yield Sample("event start", pages.menus(pages.pick_of(draft.starts_at)))
        await events.publish(id, ann, int(draft.starts_at or 0))
        for actor in (ann, self._ben):
            event, _ = await events.act(id, actor, sign_up.join)
        yield Sample("event sign-up", posts.sign_up_page(event, None))
        yield Sample("event news", posts.word_page(event, Word(News.SOON, (ann.id,))))
        yield await self._press("event management", EventAct.MANAGE, id)
        event, _ = await events.act(id, ann, _start_at_once)
        await ring()
        table_id = event.matches[0].table_id
        await self._host.tables.thread_made(table_id, self._place.channel_id)
        yield Sample("event table", lobby_page((await self._host.tables.read(table_id)).table))
        await self._play_out(table_id)
        await ring()
        event = await events.read(id)
        yield Sample("event standings", posts.standings_page(event))
        creatures = [await events.best_creature(event, row.player) for row in event.standings if row.points]
        yield Sample("event podium", posts.podium_page(event, creatures))
        yield await self._press("my event", EventAct.MINE, id)

    async def _server_pages(self, game: AnyGame) -> AsyncIterator[Sample]:
        yield await self._press("stats", Act.STATS, game.key)
        yield await self._press("settings", Act.SETTINGS)
        yield await self._press("house rules", Id.SHEET, TABLE)
        yield await self._press("channel picker", Id.EDIT, TABLE, EditorAction.OPEN, "", picked="channels")
        await self._host.house_rules.revise(self._ann, partial(changes.lock, game=game, is_locked=True))
        yield await self._press("history of the rules", Id.HISTORY, 0)

    async def _press(
        self, kind: str, name: str, *arguments: int | str, by: Actor | None = None, picked: str = ""
    ) -> Sample:
        found, screen = (
            self._services.router.find(component_id(name, *arguments)),
            _Screen(by or self._ann, picked),
        )
        assert found is not None, name
        await found[0].handle(screen, *found[1])
        return Sample(kind, screen.page)

    async def _play_out(self, table_id: int) -> None:
        while (table := (reader := await self._host.tables.read(table_id)).table).is_open:
            seat = table.awaited[0]
            move = self._luck.choice(table.game.legal_moves((await reader.seat_view(seat)).view))
            player = table.players[seat]
            await self._host.tables.act(
                table_id, self._actor(player.member), play.move, seat, player.decision, move
            )

    def _actor(self, user: int | None) -> Actor:
        return self._ann if user == self._ann.id else self._ben


def _start_at_once(edit: TournamentEdit, actor: Actor) -> None:
    rounds.start_early(edit, actor)
    edit.tournament.next_step_at = edit.now


def _emoji_menus() -> Iterator[Sample]:
    choices = [
        Choice(f"Emoji {number}", str(number), emoji=each) for number, each in enumerate(every_emoji(), 1)
    ]
    menus = [
        [menu("Emoji", f"emoji:{number}", each)]
        for number, each in enumerate(chunked(choices, OPTIONS_A_MENU))
    ]
    for rows in chunked(menus, MENUS_A_MESSAGE):
        yield Sample("emoji", Page("Every emoji that Igor has", rows))
