"""`/stats`: my record, and the server's leaderboard."""

from functools import partial

from discord import app_commands

from bot.games.protocol import AnyGame
from bot.games.registry import GAMES
from bot.host.services.stats import Rank, Record
from cogs.commands.looking import GAME_CHOICES
from cogs.games.registry import FRONTENDS, game_called
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction
from cogs.messages import text
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Page, button
from cogs.ui.phrases import paragraph
from render.marks import SEAT_MARKS
from render.protocol import Sitter
from render.words import counted

LEADERS_SHOWN = 10
_MEDALS = ("🥇", "🥈", "🥉")


class Stats(BaseCog):
    @app_commands.command(
        name="stats", description="Your games, wins and best creature, and the leaderboard."
    )
    @app_commands.describe(game="Which game; leave it out for the one you play most")
    @app_commands.choices(game=GAME_CHOICES)
    async def stats_command(self, interaction: Interaction, game: str | None = None) -> None:
        async with self.services.answer(interaction) as reply:
            played = {key: (await self._record(reply, each)).games for key, each in GAMES.items()}
            await self.stats(reply, game or max(played, key=played.__getitem__))

    @on(Act.STATS)
    async def stats(self, reply: Reply, game_key: str) -> None:
        game, frontend, actor = game_called(game_key), FRONTENDS[game_key], reply.actor
        record, picture, best = await self._record(reply, game), None, None
        if record.best:
            view, seat = record.best.view, record.best.seat
            name, points = frontend.artist.creature_name(view, seat), counted(record.best.total, "point")
            best = f"Your best creature: **{name}**, {points}"
            # A result keeps no names, so the other seats go by their marks.
            sitters = [
                Sitter(actor.name if each == seat else SEAT_MARKS[each].label)
                for each in range(record.best.seats)
            ]
            picture = partial(frontend.artist.closer, view, seat, sitters)
        words = paragraph(
            f"### {frontend.emoji} {game.title}",
            f"You: {counted(record.games, 'game')}, {counted(record.wins, 'win')}",
            best,
            "\n**Leaderboard**",
            *_leaders(await self.host.leaderboard(actor.guild_id, game), actor.id),
            text.small("Games begun with computers or guests are not rated. Leaving counts as last place."),
        )
        others = [
            button(other.title, component_id(Act.STATS, key), FRONTENDS[key].emoji)
            for key, other in GAMES.items()
            if key != game_key
        ]
        await reply.show(Page(words, [others], picture))

    async def _record(self, reply: Reply, game: AnyGame) -> Record:
        return await self.host.record_of(reply.actor.guild_id, reply.actor.id, game)


def _leaders(ranks: list[Rank], me: int) -> list[str]:
    return [
        f"{_MEDALS[index] if index < len(_MEDALS) else f'**{index + 1}.**'} {text.mention(rank.user)} · "
        f"**{rank.rating}** · {counted(rank.wins, 'win')} in {counted(rank.games, 'game')}"
        for index, rank in enumerate(ranks)
        if index < LEADERS_SHOWN or rank.user == me
    ] or ["Nobody yet. Finish a game with a friend to get on it!"]
