"""Export and import."""

import asyncio
import re
from collections.abc import Callable
from functools import partial

import discord
from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.host import Host
from bot.host.house_rules import (
    STANDARDS,
    TABLE,
    TITLES,
    BadRules,
    Overtaken,
    Revision,
    RulesFile,
    ServerRules,
    changes,
    check_size,
    preset_title,
    read_file,
    write,
)
from bot.wording import Language, layout, say, say_count
from cogs.commands.house_rules.fitting import FILE_HEIGHT, fits, fitted
from cogs.commands.house_rules.home import home_page
from cogs.commands.house_rules.ids import Id
from cogs.commands.house_rules.pages import back_button
from cogs.commands.house_rules.places import place_warnings, within_server
from cogs.commands.house_rules.rule_scopes import PresetScope, admin, home_button, scope_at
from cogs.commands.house_rules.wording import REST_IN_FILE, Note, changes_between, done
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.messages import text
from cogs.messages.controls import cancel_button
from cogs.ui.failures import UNREACHABLE
from cogs.ui.ids import component_id
from cogs.ui.pages import Page, button
from cogs.ui.phrases import listed, paragraph

FILE_STEM = "house-rules"


class Files:
    def __init__(self, host: Host) -> None:
        self.host = host

    @on(Id.EXPORT)
    async def export(self, reply: Reply, place: str) -> None:
        if place:
            scope = await scope_at(self.host, reply, place)
            names = {scope.section: scope.preset.name} if isinstance(scope, PresetScope) else {}
            file, back = RulesFile({scope.section: scope.rules}, names), back_button(scope)
        else:
            server = await self.host.house_rules.of(admin(reply).guild_id)
            file, back = RulesFile(server.sections), home_button()
        words = paragraph(
            "📤 "
            + (
                say("Here are those rules.")
                if place
                else say("Here are the rules that new games start with here.")
            ),
            say(
                "Keep the file, share it, or edit it as plain text. "
                "`/houserules import` loads it in any server."
            ),
        )
        await reply.show(Page(words, [[back]], files=_attached(file, _stem(file))))

    async def offer(self, reply: Reply, file: discord.Attachment) -> None:
        admin(reply)
        await self._ask(reply, await _read(file))

    @on(Id.IMPORT)
    async def confirm(self, reply: Reply, seen: int) -> None:
        if revision := await self._take(reply, changes.load, seen):
            await reply.show(
                home_page(revision.after, done(changes_between(revision.before, revision.after)))
            )

    @on(Id.ADD_PRESETS)
    async def add_presets(self, reply: Reply, seen: int) -> None:
        """One preset is shown on its own page."""
        if not (revision := await self._take(reply, changes.add_presets, seen)):
            return
        before, after, key = revision.before, revision.after, changes.next_key(revision.before)
        games = [game for game in GAMES.values() if key in after.of_game(game).presets]
        if len(games) == 1:
            scope = PresetScope(self.host, reply.actor, after, games[0], key)
            scope.note = Note("✅ " + scope.saved(is_new=True))
            await reply.show(scope.page())
        else:
            await reply.show(home_page(after, done(changes_between(before, after))))

    async def _take(self, reply: Reply, change: Callable[..., ServerRules], seen: int) -> Revision | None:
        """None if the question had to be asked again."""
        actor, message = admin(reply), reply.interaction.message
        if not message or not message.attachments:
            raise Refusal(say("I no longer have that file. Use `/houserules import` again."))
        file = await _read(message.attachments[0])
        try:
            return await self.host.house_rules.revise(actor, partial(change, file=file), seen=seen)
        except Overtaken as overtaken:
            await self._ask(reply, file, "⚠️ " + str(overtaken))
            return None

    async def _ask(self, reply: Reply, file: RulesFile, warning: str = "") -> None:
        """The rules wait in this message's own attachment, so the answer works after a restart too."""
        server, guild = await self.host.house_rules.of(reply.actor.guild_id), reply.interaction.guild
        if TABLE in file.sections:
            table, left_out = within_server(guild, file.sections[TABLE], server.table)
            warning = paragraph(warning, left_out, place_warnings(guild, table))
            file = replace(file, sections=file.sections | {TABLE: table})
        await reply.show(_question(server, file, warning, reply.language))


def _question(server: ServerRules, file: RulesFile, warning: str, language: Language) -> Page:
    lines, presets = changes_between(server, changes.load(server, file)), changes.presets_in(server, file)
    label = say_count("Add as a preset", "Add as presets", len(presets))
    add = button(label, component_id(Id.ADD_PRESETS, server.version), style="main")
    if not lines:
        words = "📥 " + say("That file matches this server's rules, so there is nothing to change.")
        if not file.names:
            return Page(paragraph(words, warning), [[home_button()]])
        return Page(paragraph(words, warning), [[add, home_button()]], files=_attached(file))
    yes = button(say("Import"), component_id(Id.IMPORT, server.version), style="go")
    rows = [[yes, *([add] if presets else []), cancel_button(say("Cancel"))]]
    names = listed(
        [layout("**{}**", text.safe(preset_title(each))) for each in dict.fromkeys(presets.values())]
    )
    or_add = (
        say("Or add {presets} to the presets, and change nothing else.", presets=names) if presets else ""
    )
    untouched = listed([TITLES[name] for name in STANDARDS if name not in file.sections])
    alone = say("Not in the file, and left alone: {rules}", rules=untouched) if untouched else ""
    heading = "### 📥 " + say("Make these changes?")
    if fits(
        words := paragraph(heading, warning, *lines, text.small(alone), or_add), rows, language, FILE_HEIGHT
    ):
        return Page(words, rows, files=_attached(file))
    told = language(paragraph(warning, *lines, alone)).splitlines()
    texts = [
        paragraph(heading, *map(text.small, told[:most]), REST_IN_FILE, text.small(or_add))
        for most in range(10, -1, -1)
    ]
    in_full = {"changes.txt": "\n".join(told).replace("**", "").encode()}
    return Page(fitted(texts, rows, 2 * FILE_HEIGHT), rows, files=_attached(file) | in_full)


def _attached(file: RulesFile, stem: str = FILE_STEM) -> dict[str, bytes]:
    return {f"{stem}.toml": write(file.sections, file.names).encode()}


def _stem(file: RulesFile) -> str:
    """The name of its preset, as far as that has plain letters."""
    return "-".join(re.findall("[a-z0-9]+", " ".join(file.names.values()).lower())) or FILE_STEM


async def _read(attachment: discord.Attachment) -> RulesFile:
    try:
        check_size(attachment.size)
        file = await asyncio.to_thread(read_file, await attachment.read())
    except BadRules as error:
        raise Refusal(paragraph(say("I can't use that file, so nothing has changed."), str(error))) from None
    except UNREACHABLE:
        raise Refusal(
            say("Discord wouldn't hand me that file. Please try `/houserules import` again.")
        ) from None
    if not file.sections:
        raise Refusal(say("That file has no rules in it. `/houserules export` gives you one to start from."))
    return file
