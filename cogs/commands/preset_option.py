"""The `preset` option, which several commands share."""

from discord import app_commands

from bot.games.protocol import AnyGame
from bot.host.host import Host
from bot.host.house_rules import PresetChoice
from bot.wording import Language, labeled
from cogs.messages import text

MOST_SUGGESTIONS = 25


async def preset_suggestions(
    host: Host, guild_id: int, game: AnyGame, typed: str, language: Language
) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=language(_suggestion(offer)), value=offer.name)
        for offer in (await host.house_rules.of(guild_id)).offers(game)
        if any(typed.strip().casefold() in name.casefold() for name in (offer.name, language(offer.title)))
    ][:MOST_SUGGESTIONS]


async def preset_meant(host: Host, guild_id: int, game: AnyGame, typed: str, language: Language) -> str:
    """A phone may send a suggestion's label in place of its value, and the docs give keys such as `book`."""
    offers = (await host.house_rules.of(guild_id)).offers(game)
    meant = {offer.key: offer.name for offer in offers if offer.is_built_in}
    for offer in offers:
        meant |= {language(words).casefold(): offer.name for words in (_suggestion(offer), offer.title)}
    meant |= {offer.name.casefold(): offer.name for offer in offers}
    return meant.get(typed.strip().casefold(), typed)


def _suggestion(offer: PresetChoice) -> str:
    return text.plain(labeled(offer.title, offer.about), 100)
