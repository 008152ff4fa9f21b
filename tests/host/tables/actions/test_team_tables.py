"""Teams and head starts, from the lobby to the results and the rematch."""

import random

import pytest

from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.durations import DAY
from bot.host.house_rules.pace import LIVE
from bot.host.tables.actions import lobby, play, seats, sides, time_limits
from bot.host.tables.actions.adjusting import adjust
from bot.host.tables.actions.lineup import starts_at
from bot.host.tables.model.table import Status
from bot.host.tables.opening import Place
from bot.host.tables.privacy import erase
from cogs.games.abominations.outlook import verdict
from scripts.benchmarks.faults.audit import audit
from tests.host.moving import do, known_to, plannable
from tests.host.rig import ANN, BEN, CAT, DAN, EVE, MOD

pytestmark = pytest.mark.standard
BAT, BONE = range(2)


async def team_lobby(rig, *people, **options):
    await rig.lobby(*people, **options)
    await rig.act(ANN, adjust, {"teams": True})


async def arrange(rig, actor, act, place, value):
    await rig.act(actor, act, place, lobby.lineup_of(await rig.table()), value)


async def results(rig, *actors):
    return [(await rig.store.privacy.results_of(actor.id))[-1] for actor in actors]


async def rematch(rig, *actors):
    previous, rig.id = rig.id, 99
    for actor in actors:
        await rig.host.tables.rematch(previous, rig.id, actor, Place(previous))
    return await rig.table()


def sides_at(table):
    return {each.name: (each.team, each.head_start) for each in table.players}


async def test_teammates_sit_in_alternate_seats_and_whoever_picked_nothing_fills_up(rig):
    await team_lobby(rig, ANN, BEN, CAT)
    for actor in ANN, BEN:
        await rig.act(actor, sides.join_team, BONE)
    with pytest.raises(Refusal, match="4 or 6 players, not 3"):
        await rig.act(ANN, lobby.start)
    await rig.act(DAN, sides.join_team, BONE)
    with pytest.raises(Refusal, match="uneven"):
        await rig.act(ANN, lobby.start)
    with pytest.raises(Refusal, match="who runs this table"):
        await arrange(rig, BEN, sides.put_in_team, 3, BAT)

    await arrange(rig, ANN, sides.put_in_team, 3, BAT)
    await rig.act(ANN, lobby.start)

    table = await rig.table()
    assert [(each.member, each.team) for each in table.players] == [
        (ANN.id, BONE), (CAT.id, BAT), (BEN.id, BONE), (DAN.id, BAT)
    ]  # fmt: skip
    assert not table.is_rated


async def test_a_lobby_that_starts_by_itself_waits_for_even_teams(rig):
    await team_lobby(rig, ANN, starts_with=2)
    assert starts_at(await rig.table()) == 4
    for actor in BEN, CAT, DAN:
        await rig.act(actor, sides.join_team, BAT)
    assert (await rig.table()).status is Status.LOBBY

    await rig.act(DAN, sides.join_team, BONE)

    assert (await rig.table()).status is Status.PLAYING


async def test_play_igor_now_fills_the_teams(rig):
    await team_lobby(rig, ANN)

    await rig.act(ANN, lobby.play_igor_now)

    assert [each.team for each in (await rig.table()).players] == [BAT, BONE] * 2


async def test_a_pick_is_forgotten_if_the_rule_is_dropped(rig):
    await team_lobby(rig, ANN, BEN)
    await rig.act(ANN, sides.join_team, BONE)
    await rig.act(ANN, adjust, {"teams": False})
    with pytest.raises(Refusal, match="isn't playing in teams"):
        await rig.act(EVE, sides.join_team, BAT)

    await rig.act(ANN, lobby.start)

    table = await rig.table()
    assert ([each.team for each in table.players], table.is_rated) == ([None, None], True)


async def test_a_side_wins_together_unrated_and_in_nobodys_head_to_head(rig):
    await team_lobby(rig, ANN, BEN, CAT, DAN)
    await arrange(rig, ANN, sides.give_head_start, 3, 50)
    await rig.act(ANN, lobby.start)
    await rig.take_turn(ANN, BEN, CAT, DAN)

    await rig.apply_event(time_limits.score_now)

    rows, before = await results(rig, ANN, BEN, CAT, DAN), await rig.table()
    assert [(each.place, each.is_rated) for each in rows] == [(1, 0), (0, 0)] * 2
    assert rows[3].total == before.result.totals[3] - 50
    assert await rig.store.rivalries.of_person(ANN.id) == []
    assert (await audit(rig.store, [])).wrong_snapshots == 0
    table = await rematch(rig, DAN, BEN, ANN, CAT)
    assert (table.status, sides_at(table)) == (Status.PLAYING, sides_at(before))


async def test_a_seat_keeps_its_side_and_points_when_its_player_leaves_or_is_erased(rig):
    await team_lobby(rig, ANN, BEN, CAT, DAN)
    await arrange(rig, ANN, sides.give_head_start, 3, 50)
    await rig.act(ANN, lobby.start)
    await rig.take_turn(ANN, BEN, CAT)
    await rig.act(DAN, seats.leave, Status.PLAYING)
    await rig.apply_event(time_limits.score_now)
    assert [each.place for each in await results(rig, ANN, BEN, DAN)] == [1, 0, 4]

    await rig.apply_event(lambda edit: erase(edit, BEN.id))

    assert [each.team for each in (await rig.table()).players] == [BAT, BONE] * 2
    assert (await rematch(rig, ANN, CAT)).status is Status.LOBBY


@pytest.mark.parametrize("is_allowed", [True, False])
async def test_a_rematch_keeps_a_guests_and_a_computers_head_starts_while_they_are_allowed(rig, is_allowed):
    await rig.lobby(ANN, computers=["easy"])
    await rig.act(ANN, lobby.add_guest, "Mia")
    for place, points in enumerate((1, 2, 12)):
        await arrange(rig, ANN, sides.give_head_start, place, points)
    await rig.act(ANN, lobby.start)
    await rig.apply_event(time_limits.score_now)
    await rig.set_table_rules(MOD, head_starts=is_allowed)

    await rematch(rig, ANN)

    totals = (await rig.host.tables.read(rig.id)).public_view.totals
    assert totals == ((1, 2, 12) if is_allowed else (0, 0, 0))


async def test_only_whoever_runs_the_table_gives_a_head_start_and_it_makes_the_game_unrated(rig):
    await rig.lobby(ANN, BEN)
    for actor, place, points, why in (
        (BEN, 1, 5, "runs this table"),
        (ANN, 1, 51, "0 to 50"),
        (ANN, 2, 5, "changed"),
    ):
        with pytest.raises(Refusal, match=why):
            await arrange(rig, actor, sides.give_head_start, place, points)
    await arrange(rig, ANN, sides.give_head_start, 1, 5)
    await rig.act(ANN, lobby.start)
    assert not (await rig.table()).is_rated

    await rig.set_table_rules(MOD, head_starts=False)
    await rig.lobby(ANN, BEN)
    with pytest.raises(Refusal, match="aren't allowed"):
        await arrange(rig, ANN, sides.give_head_start, 1, 5)


def planned_in(loaded):
    return {seat: plan for seat, plan in loaded.secrets.plans.items() if plan.moves}


@pytest.mark.parametrize("turn_time", [LIVE, DAY])
@pytest.mark.parametrize("game", GAMES)
async def test_teams_with_a_head_start_plan_and_take_moves_back(rig, game, turn_time):
    people, luck, undos, plans = (ANN, BEN, CAT, DAN), random.Random(1), 0, 0
    await team_lobby(rig, *people, game=game, turn_time=turn_time, preset="Quick")
    await arrange(rig, ANN, sides.give_head_start, 1, 3)
    await rig.act(ANN, lobby.start)

    while (table := (before := await rig.host.tables.repository.load(rig.id)).table).is_open:
        actor = luck.choice([each for each in people if table.waiting_for(each.id)])
        seat = table.seats_of(actor.id)[0]
        mate = people[(seat + 2) % 4]
        if luck.random() < 0.2 and (options := plannable(table.game, (await known_to(rig, mate)).view)):
            known = await known_to(rig, actor)
            await do(rig, mate, play.plan, luck.choice(options))
            assert await known_to(rig, actor) == known
            await do(rig, mate, play.plan_at_once, luck.random() < 0.5)
            assert (await rig.table()).is_open
            plans += 1
            continue
        move = await (await rig.host.tables.read(rig.id)).advice(seat)
        foretold = game == "abominations" and verdict((await known_to(rig, actor)).view, move)
        await do(rig, actor, play.move, move)
        if luck.random() < 0.5 and (await rig.host.tables.read(rig.id)).can_undo(seat):
            await do(rig, actor, play.take_back)
            after = await rig.host.tables.repository.load(rig.id)
            assert after.state == before.state
            assert planned_in(after) == planned_in(before)
            undos += 1

    assert undos
    assert plans
    assert table.result.winners in ((0, 2), (1, 3), (0, 1, 2, 3))
    if foretold:
        mine = (seat % 2, seat % 2 + 2)
        assert foretold == {mine: "won", (0, 1, 2, 3): "tied"}.get(table.result.winners, "lost")
