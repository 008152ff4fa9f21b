"""A command that a message names is a link, or else has the name that the reader's app shows."""

import ast

import discord
import pytest

from bot.cli.simulated.wire import refusal
from bot.host.durations import MINUTE
from bot.wording import ENGLISH, Code, Language, layout, say
from cogs.messages.one_screen import SMALL_LINE, height_of
from cogs.messages.panel_height import LINE_HEIGHT, MARGINS, TALLEST, tallest_that_fits
from cogs.ui.command_links import with_links
from cogs.ui.pages import Drawn, Page, button
from scripts import catalogs
from tests.e2e.admins import add_admin

GERMAN = Language("de")
SETTINGS = say("Try `/settings`.")


def link(sim, command):
    return f"</{command}:{sim.env.backend.find_command(command.split()[0], None)['id']}>"


def syncs(sim):
    return sum(each.method == "PUT" and each.path.endswith("/commands") for each in sim.env.http_requests)


async def test_a_command_is_a_link_however_it_was_written(sim):
    texts = [say("`/table end`"), layout("{}", Code("/table end")), say("`/{group} end`", group="table")]

    assert [with_links(each, ENGLISH) for each in texts] == [link(sim, "table end")] * 3


async def test_the_name_in_the_readers_app_follows_a_link_that_discord_shows_in_english(sim, ann):
    sim.locale = "de"

    answer = await ann.command("hand")

    assert f"{link(sim, 'games')} (`/spiele`)" in answer.text
    assert f"{link(sim, 'monster')} oder" in answer.text


async def test_what_someone_typed_stays_as_it_is(sim):
    answer = await add_admin(sim).command("houserules set", rule="/settings", value="1")

    assert "`/settings`" in answer.text
    assert link(sim, "houserules panel") in answer.text
    assert with_links(say("Hi, {name}", name="`/settings`"), GERMAN) == "Hi, `/settings`"


async def test_where_no_link_can_show_a_command_has_its_name_in_the_app(sim):
    embed = discord.Embed(title=SETTINGS, description=SETTINGS)
    too_long = discord.Embed(description=SETTINGS + "x" * 5000)
    drawn = Drawn(Page("", [[button(SETTINGS, "id")]], embeds=[embed, too_long], language=GERMAN))

    words = drawn.words()

    assert words["view"].children[0].label == words["embeds"][0].title == "Try /einstellungen."
    assert link(sim, "settings") in words["embeds"][0].description
    assert drawn.uploads()[0].fp.read().startswith(b"Try `/einstellungen`.x")
    assert GERMAN(SETTINGS) == "Try `/einstellungen`."


@pytest.mark.parametrize("shard_ids", [None, [1]])
async def test_links_outlast_a_restart_and_reach_a_process_that_never_syncs(sim, shard_ids):
    sim.shard_count, sim.shard_ids = 2, shard_ids

    await sim.restart()

    assert syncs(sim) == 1
    assert link(sim, "settings") in with_links(SETTINGS, ENGLISH)


async def test_while_discord_withholds_the_ids_names_stand_in_and_igor_asks_again(sim, ann):
    def fail(request, carry_out):
        if request.path.endswith("/commands"):
            raise refusal(503)
        return carry_out()

    sim.locale, sim.wire.meddle, well = "de", fail, sim.wire.meddle
    await sim.restart()
    assert "und `/spiele`" in (await ann.command("hand")).text

    sim.wire.meddle = well
    await sim.pass_time(2 * MINUTE)

    assert link(sim, "games") in (await ann.command("hand")).text


async def test_a_process_that_starts_before_the_sync_gets_the_links_later(sim):
    registered = sim.env.backend.commands.pop(None)
    sim.shard_count, sim.shard_ids = 2, [1]
    await sim.restart()
    assert with_links(SETTINGS, ENGLISH) == "Try `/settings`."

    sim.env.backend.commands[None] = registered
    await sim.pass_time(2 * MINUTE)

    assert link(sim, "settings") in with_links(SETTINGS, ENGLISH)


async def test_heights_go_by_the_letters_that_a_link_shows(sim):
    line = say("Change all that in `/settings`.")
    fitted = tallest_that_fits([line, "Less"], [], TALLEST - MARGINS - LINE_HEIGHT)

    assert link(sim, "settings") in with_links(fitted, ENGLISH)
    assert with_links(fitted, GERMAN) == "Less"
    assert height_of(with_links(layout("-# {}", line), ENGLISH)) == SMALL_LINE


def test_every_command_in_the_source_is_written_so_that_it_becomes_a_link():
    def is_command(node):
        match node:
            case ast.Call(
                ast.Name("Code"), [ast.Constant(str(words)) | ast.JoinedStr([ast.Constant(words), *_])]
            ):
                return words.startswith("/")
        return False

    def is_lost(node):
        match node:
            case ast.Call(ast.Name("str"), [inner]) | ast.FormattedValue(inner):
                return is_command(inner)
            case ast.Call(ast.Name("layout"), [ast.Constant(str(words)), *_]):
                return "`/" in words
            case ast.JoinedStr(parts):
                return any(isinstance(each, ast.Constant) and "`/" in each.value for each in parts)
        return False

    lost = [f"{file}:{node.lineno}" for file, node in catalogs.nodes() if is_lost(node)]
    assert [each for each in lost if not each.startswith("bot/cli/")] == []


async def test_commands_are_named_as_in_the_app_whatever_language_was_chosen_for_messages(sim, ann):
    sim.locale = "de"
    await sim.host.people.choose_language(ann.id, ENGLISH)

    assert f"and {link(sim, 'games')} (`/spiele`) lists yours" in (await ann.command("hand")).text
