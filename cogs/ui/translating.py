"""Putting discord.py's own objects into a language: commands, controls, embeds and modals."""

from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands, ui
from discord.app_commands import TranslationContextLocation as Location

from bot.wording import ENGLISH, Language
from bot.wording.languages import COMMANDS, catalog_of
from bot.wording.text import COMMAND_NAME, OPTION_NAME
from bot.wording.typed import cut
from cogs.ui.command_links import with_links

_CONTEXTS = {
    Location.command_name: COMMAND_NAME,
    Location.group_name: COMMAND_NAME,
    Location.parameter_name: OPTION_NAME,
}
_LANGUAGES = {locale: Language.of_locale(locale.value) for locale in discord.Locale}
_WORDED = ("label", "placeholder", "description", "text", "title", "default", "content")
# Discord refuses a whole modal for one long line.
_MODAL_LIMITS = {(ui.Modal, "title"): 45, (ui.Label, "text"): 45, (ui.Label, "description"): 100}


class CommandTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if (language := _LANGUAGES[locale]) == ENGLISH:
            return None
        translations = catalog_of(language.code, COMMANDS).translations
        forms = translations.get((_CONTEXTS.get(context.location), string.message))
        return forms[0] if forms else None


def app_language(interaction: discord.Interaction[Any]) -> Language:
    return Language.of_locale(str(interaction.locale.value))


def translate_items(items: Iterable[Any], language: Language, app: Language | None = None) -> None:
    """In place: buttons, menus and their options, or a modal and all that it holds. None can show a link."""
    for item in items:
        for name in _WORDED:
            if isinstance(words := _words_of(item, name), str):
                words, limit = (
                    language(words, (app or language).command_called),
                    _MODAL_LIMITS.get((type(item), name)),
                )
                setattr(item, name, cut(words, limit) if limit else words)
        inner = item.walk_children() if isinstance(item, ui.Modal) else getattr(item, "options", ())
        translate_items(inner, language, app)


def _words_of(item: Any, name: str) -> object:
    # A text input's own label is deprecated, and warns when it is read.
    return None if name == "label" and isinstance(item, ui.TextInput) else getattr(item, name, None)


def translated_embed(embed: discord.Embed, language: Language, app: Language | None) -> discord.Embed:
    def translated(part: Any, key: str = "") -> Any:
        if isinstance(part, dict):
            return {key: translated(each, key) for key, each in part.items()}
        if isinstance(part, list):
            return [translated(each) for each in part]
        if not isinstance(part, str):
            return part
        shows_links = key in ("description", "value")
        return (
            with_links(part, language, app)
            if shows_links
            else language(part, (app or language).command_called)
        )

    return discord.Embed.from_dict(translated(embed.to_dict()))
