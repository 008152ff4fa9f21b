"""A database of each released format opens whole, and its games go on by buttons that were posted before."""

import json
import shutil
from functools import partial

import pytest

from bot.cli.simulated.autopilot import Autopilot, control_for, final_post, press
from bot.cli.simulated.daily_showcase import play_daily
from bot.cli.simulated.direct import DirectPilot
from bot.cli.simulated.event_crowd import EventCrowd
from bot.cli.simulated.simulation import BlankRenderer, Simulation
from bot.host.durations import DAY
from bot.host.tables.actions.play import STALE
from bot.host.tournaments.model import Tournament
from bot.store.backends import backend_of
from bot.store.store import Store
from bot.wording import Language
from cogs.ui.ids import Act
from tests.e2e.admins import add_admin, exported
from tests.formats.server import RELEASED_FORMATS, file_of, read_server, rebuild
from tests.games.play import random_moves

SERVERS = {format: read_server(format) for format in RELEASED_FORMATS}
UNSENT = {1: 2, 2: 2, 3: 3}  # Posts, by format.


def rooms(kind):
    found = [(format, name) for format, each in SERVERS.items() for name in each.rooms if kind in name]
    assert found
    return pytest.mark.parametrize(("format", "name"), found)


every_format = pytest.mark.parametrize("format", RELEASED_FORMATS)
# Playing a game out is slow, and the tests without this mark show that PostgreSQL holds the same.
on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


class Upgraded:
    def __init__(self, sim, server):
        self.sim, self.server, self.people = sim, server, rebuild(sim, server)
        self.pilot = Autopilot(sim)

    def old(self, member, label):
        """The earliest message from before the upgrade that has this button."""
        rooms = [each for room in self.server.rooms.values() for each in (room, *room.threads)]
        ids = {sent.id for room in rooms for sent in room.messages}
        return next(each for each in member.sees if each.id in ids and label in each.labels)

    async def table(self, member):
        return (await self.sim.host.tables.read(await self.sim.host.tables.id_in(member.channel.id))).table

    async def check_it_goes_on(self, members):
        """For a round by its old Play button, and then to an end by the rules alone, which is quicker."""
        before, post = await self.table(members[0]), self.old(members[0], "Play")
        id = post.control("Play").id
        for member in members:
            await self.pilot.carry_on(member, await member.send_id(id, on=post))
        loaded = await self.sim.host.tables.repository.load(before.id)
        assert loaded.table.log.moves > before.log.moves
        states = [loaded.state, *(step.state for *_, step in random_moves(before.game, loaded.state, 0))]
        assert before.game.result(states[-1])

    async def finish(self, members):
        if end := final_post(members[0]):
            return end
        post = self.old(members[0], "Play")
        id = post.control("Play").id  # The post may lose its buttons, but a phone may still show them.
        for _ in range(100):
            for member in members:
                if end := final_post(member):
                    return end
                await self.pilot.carry_on(member, await member.send_id(id, on=post))
        raise AssertionError("The game does not end")


@pytest.fixture
def days_down():
    """Since the old Igor stopped."""
    return 7


@pytest.fixture
async def old(format, database, days_down, tmp_path, error_log):
    await backend_of(database).restore(
        shutil.copy(file_of(format, "sqlite"), tmp_path / "backup.db"), overwrite=False
    )
    upgraded = Upgraded(Simulation(partial(Store.open, database), renderer=BlankRenderer), SERVERS[format])
    await upgraded.sim.pass_time(days_down * DAY)
    async with upgraded.sim:
        await upgraded.sim.bot.tree.sync()  # As the old Igor had done.
        yield upgraded
    upgraded.sim.env.raise_errors()


@on_sqlite
@every_format
async def test_a_game_in_each_phase_goes_on_from_the_panel_that_was_open(old):
    games = [members for name, members in old.people.items() if name.startswith("phase-")]
    assert len(games) == 12
    for members in games:
        await check_the_open_panel_goes_on(old, members)


async def check_the_open_panel_goes_on(old, members):
    before = await old.table(members[0])
    panels = {each: it for each in members for it in each.sees if it.reader and before.waiting_for(each.id)}
    mover, panel = max(panels.items(), key=lambda each: each[1].id)

    answer = await mover.use(old.pilot.next_press(panel), panel)
    assert STALE not in answer.text
    await old.pilot.carry_on(mover, answer)

    assert (await old.sim.host.tables.read(before.id)).table.log.moves > before.log.moves
    if not final_post(mover):
        await old.check_it_goes_on(members)


@on_sqlite
@rooms("lobby-")
async def test_a_lobby_starts_with_everyone_who_sat_down(old, name):
    members = old.people[name]

    await members[0].press("Start", old.old(members[0], "Start"))

    top = old.sim.messages(members[0].channel)[0]
    assert all(member.name in top.text for member in members)
    assert ("Pip" in top.text) == (name == "lobby-guests")
    assert await old.pilot.take_turn(members[0])


@rooms("left-and-away")
async def test_whoever_was_away_comes_back_and_whoever_left_has_no_seat(old, name):
    ann, ben, cat = old.people[name]

    assert (await old.table(ann)).members == [ann.id, ben.id]
    await ben.press("back", await ben.press("Play", old.old(ben, "Play")))

    assert not (await old.table(ann)).players[1].is_away
    assert "🏆" in (await old.finish([ann, ben])).text
    assert "no games" in (await cat.command("games")).text


@rooms("paused")
async def test_a_paused_game_is_still_paused_and_can_be_resumed(old, name):
    ann, ben = old.people[name]
    assert (await old.table(ann)).clocks.is_paused

    await ann.command("table resume")

    assert "🏆" in (await old.finish([ann, ben])).text


@on_sqlite
@rooms("unsent")
async def test_posts_that_were_never_sent_go_out(old, format, name):
    members = old.people[name]

    sent = [each for each in old.sim.wire.delivered if not each.is_edit and each.reader is None]

    assert [each.message.channel_id for each in sent].count(members[0].channel.id) == UNSENT[format]
    assert "🏆" in (await DirectPilot(old.sim).play_out(members)).text


@rooms("finished-")
async def test_a_finished_game_is_in_the_stats_and_can_be_looked_at_and_played_again(old, name):
    ann, ben = old.people[name]
    end = old.old(ann, "Rematch")

    assert "1 game" in (await ann.command("stats")).text
    album = await ann.press("Album", ann.panel)
    assert album.uploads
    assert {"Rename", "Film"} <= {*album.labels}
    assert "Won " in (await ann.command("stats", member=ben)).text
    page = end if end.control("Look closer") else await ann.send_id(end.control("Scores").id, on=end)
    assert (await ann.send_id(page.control("Look closer").id, on=page)).uploads
    history = await ann.command("board")
    assert "🏆" in history.text
    assert b"To the lab!" in (await ann.press("Text file", history)).uploads[0].data
    for member in (ann, ben):
        await member.press("Rematch", end)

    assert (await old.table(ann)).awaited


@on_sqlite
@rooms("today-")
async def test_a_today_game_has_lost_none_of_its_time_and_all_go_on_with_their_turns(old, name):
    members = old.people[name]
    table = await old.table(members[0])

    assert len(table.awaited) == 3
    assert table.deadline(0) > old.sim.world.now()
    await old.check_it_goes_on(members)


@on_sqlite
@rooms("teams-")
async def test_a_team_game_keeps_its_sides_and_its_head_start(old, name):
    ann, *_ = members = old.people[name]
    table = await old.table(ann)
    view = (await old.sim.host.tables.read(table.id)).public_view

    assert view.rules.teams
    assert dict(zip((each.name for each in table.players), view.head_starts, strict=True))["Dan"] == 5
    assert [each.team for each in table.players] == [0, 1, 0, 1]
    await old.check_it_goes_on(members)


@on_sqlite
@rooms("objectives")
async def test_secret_objectives_are_still_secret_and_are_scored_at_the_end(old, name):
    members = old.people[name]
    loaded = await old.sim.host.tables.repository.load((await old.table(members[0])).id)
    names = [each.name for each in loaded.state.objectives]

    for member, own, other in zip(members, names, reversed(names), strict=True):
        more = await member.press("More", await member.press("Play", old.old(member, "Play")))
        assert (f"objective, {own}," in more.text, f", {other}," in more.text) == (True, False)

    end = await DirectPilot(old.sim).play_out(members)
    assert all(each in end.text for each in names)


@pytest.mark.parametrize("days_down", [0])
@rooms("daily")
async def test_a_daily_deal_keeps_its_results_and_a_game_of_it_goes_on(old, name):
    ann, ben, cat = old.people[name]

    await old.pilot.carry_on(ben, [each for each in ben.sees if each.reader][-1])

    results = await press(ben, Act.DAILY_RESULTS, ben.panel)
    assert ["Ann" in results.text, "Ben" in results.text, "Cat" in results.text] == [True, True, False]
    assert "Doctor Brain, in the same seat" in (await ann.command("daily")).text
    assert not control_for(await play_daily(old.pilot, cat), Act.DAILY_RESULTS)


@rooms("undo-and-plan")
async def test_a_move_can_still_be_taken_back(old, name):
    ann, _ = old.people[name]

    await ann.press("Undo", old.old(ann, "Undo"))

    assert (await old.table(ann)).waiting_for(ann.id)


@on_sqlite
@rooms("undo-and-plan")
async def test_a_plan_is_still_kept(old, name):
    ann, ben = old.people[name]

    await old.pilot.take_turn(ben)

    assert "You plan to play" in (await ann.press("Play")).text


@rooms("thread")
async def test_a_game_goes_on_in_its_thread_and_in_its_language(old, name):
    members = old.people[name]
    (thread,) = members[0].channel.threads
    for member in members:
        member.channel = thread

    assert (await old.table(members[0])).terms.language == "de"
    assert "🏆" in (await old.pilot.play_out(members)).text


@rooms("event")
async def test_an_event_goes_on_from_the_middle_of_a_round_to_its_podium(old, name):
    members, host = old.people[name], old.sim.host
    (event_id,) = await host.store.records.open_in_guild(Tournament.kind, old.server.id)
    crowd = EventCrowd(old.sim, members)

    while (event := await host.tournaments.read(event_id)).is_open:
        await crowd.step(event)

    assert len(members[0].channel.threads) == 4
    assert all(each.points for each in event.standings[:2])


@on_sqlite
@rooms("past-season")
async def test_a_past_season_keeps_its_champions(old, name):
    ann = old.people[name][0]

    assert "🏆" in (await ann.press("Champions", await ann.command("stats"))).text
    assert len(await old.sim.host.stats.hidden(old.server.id)) == 1


@rooms("closed")
async def test_a_closed_table_leaves_its_channel_free(old, name):
    ann, _ = old.people[name]

    await ann.command("monster")

    assert (await old.table(ann)).channel_id == ann.channel.id


@rooms("left-and-away")
async def test_settings_presets_and_house_rules_are_as_they_were(old, name):
    ann, admin = old.people[name][0], add_admin(old.sim)

    (file,) = (await ann.press("Export", await ann.command("settings"))).uploads

    settings = json.loads(file.data)["settings"]
    assert (settings["ping"], settings["quiet"]) == ("dm", {"zone": "Europe/London", "start": 23, "end": 7})
    assert (await ann.suggestions("monster", "preset", ""))[0] == "Friday"
    was = old.server.rules_file.replace('posts = "all"', 'posts = "auto"')  # A default that nobody chose.
    assert settings_in(was) <= settings_in(await exported(admin))


def settings_in(rules_file):
    return {line for line in rules_file.splitlines() if not line.startswith("#")}


@on_sqlite
@pytest.mark.parametrize("format", [1])
async def test_a_game_from_before_there_were_languages_keeps_its_posts_in_english(old, monkeypatch):
    monkeypatch.setattr(Language, "forms_of", lambda self, message: [f"<{self.code}>{message.english}"])
    members = old.people["phase-night"]
    old.sim.locale = "de"

    end = await old.finish(members)

    assert "<de>" not in repr(end)
    assert "<de>" in (await members[0].command("games")).text
