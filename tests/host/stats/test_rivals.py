"""Records against members and computer players, as games end and as old databases are upgraded."""

import json
import random
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import permutations
from pathlib import Path

import pytest

from bot.host.stats import Duel, Lead
from bot.host.tables import Status
from bot.host.tables.actions import lobby, seats
from bot.store.backends import backend_of
from bot.store.backends.checksum import unseal
from bot.store.store import Store
from tests.formats.server import file_of
from tests.host.rig import ANN, BEN, CAT, GUILD, OTHER_GUILD, where_is
from tests.host.stats.test_stats import beat, finish


def scores(rivalries):
    return {each.computer or each.game: (each.wins, each.losses, each.draws) for each in rivalries}


def outcome(mine, theirs):
    return int(mine > theirs), int(mine < theirs), int(mine == theirs)


def merit(result, seat):
    return (1, 0) if seat in result.winners else (0, result.totals[seat])


async def test_a_record_counts_who_finished_ahead_in_this_server(rig):
    luck, expected = random.Random(1), Counter()
    for at in range(40):
        places = {user: luck.randrange(3) for user in luck.sample(range(1, 6), luck.randint(2, 4))}
        await finish(rig.store, at, *places.items())
        expected.update(
            (a, b, (places[a] > places[b]) - (places[a] < places[b])) for a, b in permutations(places, 2)
        )
    await finish(rig.store, 50, (1, 0), (2, 1), guild=OTHER_GUILD)

    for a, b in permutations(range(1, 6), 2):
        record = tuple(expected[a, b, sign] for sign in (-1, 1, 0))
        assert scores(await rig.host.stats.rivals.against(GUILD, a, b)) == {"monster": record}


async def test_a_game_counts_once_against_each_strength_and_outlives_its_table(rig):
    await rig.game(ANN, computers=["easy", "normal", "easy"], preset="Quick")
    await rig.play_out(ANN)
    table = await rig.table()
    best = {}
    for seat, player in enumerate(table.players):
        best[player.computer] = max(merit(table.result, seat), best.get(player.computer, (0, -99)))
    await rig.host.tables.repository.delete(table.id)

    found = await rig.host.stats.rivals.against_computers(GUILD, ANN.id)

    assert [*scores(found).items()] == [
        (each, outcome(best[None], best[each])) for each in ("easy", "normal")
    ]


async def test_a_leaver_loses_to_everyone_and_their_stand_in_is_no_rival(rig):
    await rig.game(ANN, BEN, computers=["easy"], preset="Quick")
    await rig.act(BEN, seats.leave, Status.PLAYING)
    await rig.play_out(ANN)
    rivals = rig.host.stats.rivals

    assert scores(await rivals.against(GUILD, ANN.id, BEN.id)) == {"monster": (1, 0, 0)}
    assert scores(await rivals.against_computers(GUILD, BEN.id)) == {"easy": (0, 1, 0)}
    assert [*scores(await rivals.against_computers(GUILD, ANN.id))] == ["easy"]


async def rematch_of(rig, *actors):
    await rig.lobby(*actors)
    table = await rig.table()
    assert await rig.host.stats.rivals.lead_at(table) is None
    table.lobby.expected = [each.id for each in actors]
    return table


async def test_who_leads_among_two_and_among_more_unless_one_is_hidden(rig):
    lead_at, two, three = (
        rig.host.stats.rivals.lead_at,
        await rematch_of(rig, ANN, BEN),
        await rematch_of(rig, ANN, BEN, CAT),
    )
    assert await lead_at(two) is None
    for winner, loser in ((ANN, BEN), (BEN, CAT), (CAT, ANN)):
        await beat(rig, winner, loser)
    assert await lead_at(three) == Lead([])
    await beat(rig, BEN, ANN)
    await beat(rig, BEN, ANN)

    assert await lead_at(two) == Duel((ANN.id, BEN.id), (1, 2))
    assert await lead_at(three) == Lead([BEN.id])
    await rig.host.stats.set_hidden(GUILD, CAT.id, True)
    assert await lead_at(three) is None


async def test_records_are_exported_without_the_rivals_id_and_deleted_on_both_sides(rig):
    await rig.lobby(ANN, preset="Quick")
    await rig.act(ANN, lobby.play_igor_now)
    await rig.play_out(ANN)
    await finish(rig.store, 1, (ANN.id, 0), (BEN.id, 1), (CAT.id, 2))

    export = await rig.host.privacy.export_person(ANN.id)
    assert [each["against"] for each in json.loads(export)["rivalries"]] == [
        *["a member"] * 2,
        "computer, normal",
    ]
    assert str(BEN.id).encode() not in export

    await rig.host.privacy.erase_person(ANN.id)
    assert await where_is(rig.store, ANN.id) == set()
    assert [each.rival_id for each in await rig.store.rivalries.of_person(BEN.id)] == [CAT.id]


@pytest.mark.parametrize("format", [1, 2])
async def test_the_upgrade_counts_old_games_and_the_computers_at_tables_that_are_still_kept(
    format, database, tmp_path
):
    computer = {"name": "Igor", "computer": "normal"}
    rivals = {  # Ann has seat 0, and 10 points.
        1: ([computer], [0], [10, 30]),
        2: ([computer, computer, computer | {"computer": "hard"}], [3], [10, 5, 9, 4]),
        3: ([computer], [0, 1], [10, 10]),
        4: ([computer | {"is_vacated": True}], [0], [10, 1]),
    }
    with (
        closing(sqlite3.connect(old := shutil.copy(file_of(format, "sqlite"), tmp_path / "old.db"))) as db,
        db,
    ):
        pairs = db.execute(
            """SELECT a.guild_id, a.user_id, b.user_id, a.game, a.place, b.place
            FROM results a JOIN results b USING (table_id) WHERE a.user_id <> b.user_id"""
        ).fetchall()
        snapshots = {
            id: json.dumps(
                {"players": [{"member": 7}, *others], "result": {"winners": winners, "totals": totals}}
            )
            for id, (others, winners, totals) in rivals.items()
        }
        for id, snapshot in (snapshots | {5: "damaged", 6: None}).items():
            if snapshot:
                db.execute(
                    "INSERT INTO tables VALUES (?, 9, NULL, 0, 0, 1, ?, ?)", (id, format, snapshot.encode())
                )
            db.execute(
                "INSERT INTO results VALUES (?, 7, 9, 'monster', 0, 2, ?, 10, 0, 1, x'')", (id, int(id == 2))
            )
    unseal(Path(old))
    await backend_of(database).restore(old, overwrite=False)

    store = await Store.open(database)
    try:
        assert scores(await store.rivalries.of_person(7)) == {"normal": (2, 0, 1), "hard": (0, 1, 0)}
        assert pairs
        for guild, me, rival, game, *_ in pairs:
            games = [outcome(row[5], row[4]) for row in pairs if row[:4] == (guild, me, rival, game)]
            found = scores(await store.rivalries.between(guild, [me], [rival]))
            assert found[game] == tuple(map(sum, zip(*games, strict=True)))
    finally:
        await store.close()
