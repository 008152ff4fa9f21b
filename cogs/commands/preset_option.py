"""The `preset` option, which several commands share."""

from discord import app_commands

from bot.games.protocol import AnyGame
from bot.host.host import Host
from bot.host.services.house_rules.server import Offer
from cogs.messages import text

MOST_SUGGESTIONS = 25


async def preset_suggestions(
    host: Host, guild_id: int, game: AnyGame, typed: str
) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=_suggestion(offer), value=offer.name)
        for offer in (await host.rules_of(guild_id)).offers(game)
        if typed.strip().casefold() in offer.name.casefold()
    ][:MOST_SUGGESTIONS]


async def preset_meant(host: Host, guild_id: int, game: AnyGame, typed: str) -> str:
    """A phone may send a suggestion's label in place of its value, and the docs give keys such as `book`."""
    offers = (await host.rules_of(guild_id)).offers(game)
    meant = {offer.key: offer.name for offer in offers if offer.is_built_in}
    meant |= {words.casefold(): offer.name for offer in offers for words in (_suggestion(offer), offer.name)}
    return meant.get(typed.strip().casefold(), typed)


def _suggestion(offer: Offer) -> str:
    return text.plain(f"{offer.name}: {offer.about}", 100)
