"""The presses on a game's panel that are about a whole preset."""

from functools import partial

from discord import ui

from bot.games.sides import check_teams
from bot.host.host import Host
from bot.host.house_rules import changes, preset_title
from bot.wording import say
from cogs.commands.house_rules.ids import EditorAction, Id
from cogs.commands.house_rules.rule_scopes import preset_scope_at
from cogs.commands.house_rules.trial_page import trial_page, waiting_page
from cogs.interactions.reply import Ack, Reply
from cogs.interactions.router import on
from cogs.messages import text
from cogs.ui.ids import component_id
from cogs.ui.pages import Page, button
from cogs.ui.phrases import paragraph


class Presets:
    def __init__(self, host: Host) -> None:
        self.host, self.trials = host, host.trials

    @on(Id.VIEW)
    async def view(self, reply: Reply, place: str, _menu: int) -> None:
        scope = await preset_scope_at(self.host, reply, place.partition(".")[0])
        await reply.show(scope.at(reply.value).page())

    @on(Id.MAKE_DEFAULT)
    async def make_default(self, reply: Reply, place: str) -> None:
        scope = await preset_scope_at(self.host, reply, place)
        await reply.show(await scope.make(partial(changes.make_default, game=scope.game, key=scope.key)))

    @on(Id.LOCK)
    async def lock(self, reply: Reply, place: str, is_locked: bool) -> None:
        scope = await preset_scope_at(self.host, reply, place)
        await reply.show(await scope.make(partial(changes.lock, game=scope.game, is_locked=is_locked)))

    @on(Id.DELETE)
    async def ask_to_delete(self, reply: Reply, place: str) -> None:
        scope = await preset_scope_at(self.host, reply, place)
        changes.delete(scope.server, game=scope.game, key=scope.key)  # Only to refuse what it would refuse.
        words = paragraph(
            say(
                "Delete the preset **{preset}**? Tables that use it keep their rules.",
                preset=text.safe(scope.preset.title),
            ),
            say("It is the default, so new games will use Standard.") if scope.is_default else None,
        )
        yes = button(say("Delete it"), component_id(Id.CONFIRM_DELETE, place), style="danger")
        await reply.show(Page(words, [[yes, button(say("Keep it"), scope.id_for(EditorAction.LIST))]]))

    @on(Id.CONFIRM_DELETE)
    async def delete(self, reply: Reply, place: str) -> None:
        scope = await preset_scope_at(self.host, reply, place)
        await reply.show(await scope.make(partial(changes.delete, game=scope.game, key=scope.key)))

    @on(Id.ASK_NAME, Ack.NONE)
    async def ask_name(self, reply: Reply, place: str, is_copy: bool) -> None:
        scope = await preset_scope_at(self.host, reply, place)
        name = (
            changes.free_name(scope.server, scope.game, scope.preset.name) if is_copy else scope.preset.name
        )
        box = ui.TextInput[ui.Modal](
            custom_id="name",
            default=text.plain(preset_title(name), changes.LONGEST_NAME),
            max_length=changes.LONGEST_NAME,
        )
        title = say("Save a copy") if is_copy else say("Rename this preset")
        modal = ui.Modal(title=title, custom_id=component_id(Id.NAME, place, is_copy))
        about = say("Players pick it by this name when they open a lobby.")
        await reply.ask(modal.add_item(ui.Label(text=say("Name"), description=about, component=box)))

    @on(Id.NAME)
    async def name(self, reply: Reply, place: str, is_copy: bool) -> None:
        scope = await preset_scope_at(self.host, reply, place)
        change, name = changes.copy if is_copy else changes.rename, reply.fields.get("name", "")
        await reply.show(await scope.make(partial(change, game=scope.game, key=scope.key, name=name)))

    @on(Id.TRY)
    async def try_out(self, reply: Reply, place: str, seats: int) -> None:
        scope = await preset_scope_at(self.host, reply, place)
        seats = int(reply.value) if reply.value.isdecimal() else seats
        check_teams(seats, scope.rules)
        with self.trials.bench(scope.actor.guild_id):
            await reply.show(waiting_page(scope))
            trial = await self.trials.run(scope.game, scope.rules, seats)
        await reply.show(trial_page(scope, trial))
