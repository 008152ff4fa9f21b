"""A full disk, a locked or damaged database, and bugs."""

import logging
import re
import sqlite3
from contextlib import closing

import aiohttp
import pytest
from yarl import URL

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.wire import refusal
from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.durations import HOUR, MINUTE
from cogs.games.registry import FRONTENDS
from cogs.ui.renderer import Renderer
from tests.e2e.mishaps import (
    HISTORY,
    PANEL,
    Fault,
    choices,
    everything_in,
    last_press,
    sql,
    table_of,
    take_turn,
    turn_posts,
    up_to_last_press,
)

PRESENTER, RULES = type(FRONTENDS["monster"].presenter), type(GAMES["monster"])


@pytest.fixture
async def game(ann, ben):
    await open_table("monster", [ann, ben], pace="relaxed")


def bug(*arguments):
    raise ValueError(f"Cannot cope with {arguments}")


def logged_under_its_reference(answer, error_log):
    (reference,), line = re.findall(r"Reference: `(\w+)`", answer.text), error_log.pop()
    assert "sorry" in answer.text
    assert reference in line
    return line


async def test_on_a_full_disk_a_move_is_refused_whole_and_can_be_made_once_there_is_room(
    sim, game, ann, sqlite, error_log
):
    panel, writer = await up_to_last_press(ann), sim.host.store.driver._writer
    # The snapshot and the log row still fit, and the post does not.
    sql(
        sqlite,
        "CREATE TRIGGER fat AFTER INSERT ON outbox BEGIN INSERT INTO meta VALUES ('x', zeroblob(1e6)); END",
    )
    await writer.execute_fetchall("PRAGMA max_page_count = 100")
    before = everything_in(sqlite)

    answer = await last_press(ann, panel)

    assert "No game was changed" in answer.text
    assert "SQLITE_FULL" in logged_under_its_reference(answer, error_log)
    assert everything_in(sqlite) == before
    sql(sqlite, "DROP TRIGGER fat")
    await last_press(ann, panel)
    assert len(turn_posts(sim)) == 2


async def test_while_another_program_locks_the_database_a_move_is_refused_whole(
    sim, game, ann, sqlite, error_log
):
    panel = await up_to_last_press(ann)
    await sim.host.store.driver._writer.execute_fetchall("PRAGMA busy_timeout = 1")
    before = everything_in(sqlite)

    with closing(sqlite3.connect(sqlite)) as other:
        other.execute("BEGIN IMMEDIATE")
        answer = await last_press(ann, panel)

    assert "SQLITE_BUSY" in logged_under_its_reference(answer, error_log)
    assert everything_in(sqlite) == before
    await last_press(ann, panel)
    assert len(turn_posts(sim)) == 2


async def test_a_post_that_cannot_be_marked_as_sent_is_not_sent_again(sim, game, ann, sqlite, error_log):
    Fault(sim, HISTORY, refusal(403, 50001))
    sql(sqlite, "CREATE TRIGGER stuck BEFORE DELETE ON outbox BEGIN SELECT RAISE(FAIL, 'No'); END")
    await take_turn(ann)
    await sim.pass_time(10 * MINUTE)
    sql(sqlite, "DROP TRIGGER stuck")
    await sim.pass_time(MINUTE)

    assert len(turn_posts(sim)) == 2
    assert sql(sqlite, "SELECT * FROM outbox") == []
    error_log.clear()


async def test_a_bug_in_the_rules_changes_nothing_and_logs_no_hand_or_seed(
    sim, game, ann, sqlite, error_log, monkeypatch
):
    panel, before = await up_to_last_press(ann), everything_in(sqlite)
    monkeypatch.setattr(RULES, "apply", bug)

    answer = await last_press(ann, panel)

    line = logged_under_its_reference(answer, error_log)
    assert "No game was changed" in answer.text
    assert everything_in(sqlite) == before
    assert "ValueError" in line
    assert "in bug" in line
    assert not re.search(r"Card\(|seed=", line)


async def test_the_apology_says_so_if_the_move_was_saved_before_the_bug(
    sim, game, ann, error_log, monkeypatch
):
    panel = await up_to_last_press(ann)
    monkeypatch.setattr(PRESENTER, "recap", bug)

    answer = await last_press(ann, panel)

    assert "went through" in answer.text
    assert "after it was saved" in logged_under_its_reference(answer, error_log)
    assert len(turn_posts(sim)) == 2


@pytest.mark.parametrize("is_committed", [True, False])
async def test_the_apology_claims_nothing_if_the_database_is_lost_at_the_commit(
    sim, game, ann, error_log, monkeypatch, is_committed
):
    panel, store = await up_to_last_press(ann), sim.host.store
    save, load = store.records.save, store.records.load

    async def lost_once(key):
        monkeypatch.setattr(store.records, "load", load)
        raise ConnectionResetError

    async def save_and_break(*changes):
        if is_committed:
            await save(*changes)
        monkeypatch.setattr(store.records, "save", save)
        monkeypatch.setattr(store.records, "load", lost_once)
        raise ConnectionResetError

    monkeypatch.setattr(store.records, "save", save_and_break)

    answer = await last_press(ann, panel)

    logged_under_its_reference(answer, error_log)
    assert "can't tell whether" in answer.text
    assert len(turn_posts(sim)) == 1 + is_committed


async def test_a_turn_whose_picture_fails_is_posted_and_played_as_text(simulate, error_log, monkeypatch):
    class BrokenRenderer(Renderer):
        async def draw(self, drawing):
            bug(drawing)

    sim = await simulate(renderer=BrokenRenderer)
    ann, ben = sim.add_member("Ann"), sim.add_member("Ben")
    await open_table("monster", [ann, ben])

    await take_turn(ann)

    post = turn_posts(sim)[1]
    assert not post.uploads
    assert "Ann" in post.text
    assert "picture didn't come out" in post.text
    assert all("could not be drawn" in line and "Card(" not in line for line in error_log)
    error_log.clear()


async def test_a_turn_that_cannot_be_worded_still_calls_the_next_player(
    sim, game, ann, ben, error_log, monkeypatch
):
    await sim.pass_time(HOUR)
    monkeypatch.setattr(PRESENTER, "tell", bug)

    await take_turn(ann)

    assert ben.mention in sim.messages()[-1].text
    assert sim.messages()[-1].labels == ["Play"]
    assert "goes in brief" in error_log.pop()


@pytest.mark.parametrize("trouble", ["crash", "illegal move"])
async def test_a_computer_that_cannot_think_still_moves(sim, ann, error_log, monkeypatch, trouble):
    async def choose(game, view, *rest):
        return bug(view) if trouble == "crash" else None

    apply = RULES.apply

    def apply_or_refuse(game, state, seat, move):
        if move is None:
            raise Refusal("You don't hold that card.")
        return apply(game, state, seat, move)

    monkeypatch.setattr(RULES, "apply", apply_or_refuse)
    monkeypatch.setattr(sim.host.workers, "choose", choose)
    await ann.command("monster")
    await ann.press("Play Igor now")

    assert "Draw" in (await take_turn(ann)).labels
    assert len(error_log) == 2
    assert "Card(" not in "".join(error_log)
    error_log.clear()


@pytest.mark.parametrize(
    "damage", [b"", b"\xff\x00garbage", b'{"id": 1}', "replace(snapshot, 'robot', 'rob0t')"]
)
async def test_a_table_that_cannot_be_loaded_is_set_aside_and_the_others_go_on(
    sim, game, ann, ben, sqlite, error_log, damage
):
    broken, old_post = (await table_of(sim, ann)).id, turn_posts(sim)[0]
    await open_table("monster", [ann, ben])
    value = f"CAST({damage} AS BLOB)" if isinstance(damage, str) else f"x'{damage.hex()}'"
    sql(sqlite, f"UPDATE tables SET snapshot = {value} WHERE id = ?", broken)

    answer = await ann.press("Play", old_post)

    assert str(broken) in logged_under_its_reference(answer, error_log)
    assert await sim.host.tables.id_in(sim.channel.id) is None
    assert len(sql(sqlite, "SELECT * FROM log WHERE table_id = ?", broken)) == 1
    await take_turn(ann)
    assert len(turn_posts(sim, ann.channel)) == 2


async def test_a_game_is_played_to_its_end_though_its_log_and_a_players_settings_are_damaged(
    sim, ann, ben, pilot, sqlite
):
    await open_table("monster", [ann, ben], preset="Quick")
    await take_turn(ann)
    sql(sqlite, "UPDATE log SET events = x'ff', views = x'00'")
    sql(sqlite, "INSERT INTO people (user_id, settings) VALUES (?, x'7b')", ben.id)

    assert "🏆" in (await pilot.play_out([ann, ben])).text


async def test_an_interactions_token_never_reaches_the_log(sim, game, ann, caplog):
    request = aiohttp.RequestInfo(URL("/webhooks/1/the-token"), "PATCH", {})
    error = aiohttp.ClientResponseError(request, (), status=400)
    Fault(sim, PANEL, error, times=3)

    with caplog.at_level(logging.INFO):
        await ann.press("Play")

    assert "the-token" in str(error)
    assert "ClientResponseError" in caplog.text
    assert "the-token" not in caplog.text
    assert choices(await ann.press("Play"))


async def test_a_table_that_was_set_aside_is_whole_again_once_it_is_mended(
    sim, game, ann, ben, sqlite, error_log
):
    ((snapshot,),) = sql(sqlite, "SELECT snapshot FROM tables")
    sql(sqlite, "UPDATE tables SET snapshot = x'00'")
    assert "set it aside" in (await ann.press("Play")).text
    error_log.clear()

    sql(sqlite, "UPDATE tables SET snapshot = ?", snapshot)
    await take_turn(ann)

    assert "Your turn" in (await ben.command("games")).text


async def test_a_command_is_answered_once_when_nothing_can_be_read(sim, game, ann, error_log, monkeypatch):
    monkeypatch.setattr(sim.host.store.people, "settings", bug)
    monkeypatch.setattr(sim.host.store.tables, "open_at", bug)
    before = len(sim.wire.delivered)

    answer = await ann.command("hand")

    assert len(sim.wire.delivered) == before + 1
    logged_under_its_reference(answer, error_log)


async def test_settings_that_cannot_be_read_keep_nobody_from_their_turn(sim, game, ann, monkeypatch):
    monkeypatch.setattr(sim.host.store.people, "settings", bug)

    assert choices(await ann.command("hand"))
