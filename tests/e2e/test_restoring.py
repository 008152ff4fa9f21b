"""An erasure holds when a backup from before it is restored."""

import pytest

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.wire import refusal
from bot.host.durations import DAY, HOUR
from bot.host.host import Host
from bot.store.backends import backend_of
from bot.store.base import Shards
from bot.store.erasures import LIST_NAME, listed_in
from bot.store.store import Store
from tests.e2e.mishaps import POST, Fault, sql, table_of
from tests.e2e.slow import posts
from tests.formats.server import file_of, read_server
from tests.host.rig import where_is


@pytest.fixture
def the_list(tmp_path):
    return tmp_path / "backups" / LIST_NAME


@pytest.fixture
async def sim(simulate, database, tmp_path, the_list):
    return await simulate(lambda: Store.open(database, tmp_path, [the_list]), heartbeat=DAY)


@pytest.fixture
def zelda(sim):
    return sim.add_member("Zelda")


@pytest.fixture
def back_up(sim, database, tmp_path):
    """Gives what restores that backup."""

    async def back_up(name="monday.db"):
        await backend_of(database).back_up(file := tmp_path / name)

        async def restore(down_for=0):
            await sim.stop()
            await sim.pass_time(down_for)
            await backend_of(database, tmp_path).restore(file, overwrite=True)
            await sim.start()

        return restore

    return back_up


async def delete_data(member):
    await member.press(
        "Delete everything", await member.press("Delete my data", await member.command("settings"))
    )


async def test_someone_erased_is_erased_again_and_their_game_goes_on(sim, zelda, ann, ben, back_up, the_list):
    await open_table("monster", [zelda, ann, ben])
    await zelda.command("settings", pings="silence")
    restore = await back_up()
    await delete_data(zelda)
    await sim.pass_time(HOUR)
    seen = posts(sim)

    await restore()

    assert await where_is(sim.host.store, zelda.id, "Zelda") == set()
    assert (await table_of(sim, ann)).waiting_for(ann.id)
    assert any("Someone left" in post.text for post in posts(sim))
    assert not [post for post in posts(sim)[len(seen) :] if "Zelda" in post.text]
    assert str(zelda.id) not in the_list.read_text()


async def test_repeating_an_erasure_days_later_costs_the_others_no_time(sim, zelda, ann, ben, back_up):
    await open_table("monster", [zelda, ann, ben], pace="today")
    restore = await back_up()
    await delete_data(zelda)

    await restore(down_for=3 * DAY)
    await sim.pass_time(HOUR / 2)

    table = await table_of(sim, ann)
    assert (table.awaited, [each.missed for each in table.players]) == ([1, 2], [0, 0, 0])


async def test_what_they_made_after_coming_back_stays_until_they_delete_that_too(sim, zelda, back_up):
    async def is_known():
        return await where_is(sim.host.store, zelda.id) == {"people"}

    await zelda.command("settings", pings="silence")
    restore_monday = await back_up()
    await delete_data(zelda)
    await zelda.command("settings", pings="silence")
    restore_tuesday = await back_up("tuesday.db")

    await restore_monday()
    assert not await is_known()
    await zelda.command("settings", pings="silence")
    await sim.restart()
    assert await is_known()
    await restore_tuesday()
    assert await is_known()

    await delete_data(zelda)
    await restore_tuesday()
    assert not await is_known()


async def test_a_deleted_server_is_deleted_again_at_once(sim, ann, ben, back_up):
    await open_table("monster", [ann, ben])
    restore = await back_up()
    sim.env.backend.remove_guild(sim.guild.id)
    await sim.settle()
    await sim.jump_clock(31 * DAY)
    await sim.pass_time(DAY)

    await restore()

    assert await where_is(sim.host.store, sim.guild.id, "Ann") == set()


async def test_someone_whom_only_an_unsent_post_names_is_found(sim, ann, ben, back_up):
    await open_table("monster", [ann, ben])
    mod = sim.add_member("Mod", manage_messages=True)
    Fault(sim, POST, refusal(500))
    await mod.command("table pause")
    assert await where_is(sim.host.store, mod.id) == {"outbox"}
    restore = await back_up()
    await delete_data(mod)

    await restore()

    assert await where_is(sim.host.store, mod.id) == set()


async def test_the_copy_from_an_upgrade_is_erased_from_too(sim, database, tmp_path):
    (copy := tmp_path / "copy.db").write_bytes(file_of(2, "sqlite").read_bytes())
    ((user,),) = sql(copy, "SELECT min(user_id) FROM members WHERE is_playing")

    for is_first in (True, False):
        await sim.stop()
        await sim.pass_time(DAY + read_server(2).seconds)
        await backend_of(database, tmp_path).restore(copy, overwrite=True)
        await sim.start()
        assert bool(await where_is(sim.host.store, user)) == is_first
        await sim.host.privacy.erase_person(user)


async def test_another_bots_list_erases_nobody(sim, zelda, back_up):
    await zelda.command("settings", pings="silence")
    restore = await back_up()
    await sim.host.privacy.repeat_erasures(application_id=999)
    await delete_data(zelda)

    await restore()

    assert await where_is(sim.host.store, zelda.id) == {"people"}


async def on_a_copy(sim, database, tmp_path, the_list, application_id):
    """A second Igor on this machine, such as one for trying out an upgrade."""
    await backend_of(database).back_up(copy := tmp_path / "copy.db")
    host = Host(await Store.open(copy, tmp_path, [the_list]), sim.world)
    await host.privacy.repeat_erasures(application_id)
    return host


async def test_a_copy_that_runs_on_another_token_deletes_no_server_here(
    sim, ann, ben, database, tmp_path, the_list
):
    await open_table("monster", [ann, ben])
    other = await on_a_copy(sim, database, tmp_path, the_list, 999)
    await sim.stop()
    await other.departures.call_roll(Shards(1, [0]), lambda id: False)
    await sim.pass_time(31 * DAY)
    await other.departures.sweep(Shards(1, [0]))
    await other.store.close()
    assert listed_in([the_list])

    await sim.start()

    assert "tables" in await where_is(sim.host.store, sim.guild.id)


async def test_a_database_that_ran_on_after_an_erasure_keeps_what_was_made_since(
    sim, zelda, database, tmp_path, the_list
):
    other = await on_a_copy(sim, database, tmp_path, the_list, sim.bot.application_id)
    await other.privacy.erase_person(zelda.id)
    await other.store.close()
    await sim.pass_time(3 * DAY)
    await zelda.command("settings", pings="silence")

    await sim.restart()

    assert await where_is(sim.host.store, zelda.id) == {"people"}


async def test_a_list_catches_up_with_other_processes_after_a_line_that_was_cut_short(sim, zelda, the_list):
    the_list.parent.mkdir()
    the_list.write_text(f"{'ab' * 16} 18")
    await Host(Store(sim.host.store.driver), sim.world).privacy.erase_person(zelda.id)
    assert listed_in([the_list]) == set()

    await sim.pass_time(DAY + 1)

    assert (len(listed_in([the_list])), await sim.host.store.erasures.owed()) == (1, set())


async def test_a_list_that_cannot_be_written_stops_no_erasure(sim, zelda, the_list, error_log):
    the_list.mkdir(parents=True)
    await zelda.command("settings", pings="silence")

    await delete_data(zelda)

    assert await where_is(sim.host.store, zelda.id) == set()
    assert "cannot be written" in error_log[-1]
    error_log.clear()
