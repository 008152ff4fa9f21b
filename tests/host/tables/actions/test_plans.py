"""Secret plans, and the computer following them."""

import pytest

from bot.games.monster.moves import Discard, DrawFromDeck, Play
from bot.games.protocol import Refusal
from bot.host.durations import DAY, HOUR
from bot.host.tables.actions import play, seats
from bot.host.tables.model.reasons import Call
from bot.host.tables.model.table import Status
from tests.host.moving import do, known_to, logged_moves, make, plannable
from tests.host.rig import ANN, BEN, CAT

TABLES = [
    {"game": "monster"},
    {"game": "abominations"},
    {"game": "monster", "game_time": 12 * HOUR},
    {"game": "abominations", "preset": "Workday"},
]


async def plan(rig, actor, at_once=False):
    move = plannable((await rig.table()).game, (await known_to(rig, actor)).view)[-1]
    await do(rig, actor, play.plan, move)
    if at_once:
        await do(rig, actor, play.plan_at_once, True)
    return move


async def spoil_bens_plan(rig, planned):
    """Ann's next move makes it impossible, as a theft can."""
    game = type((await rig.table()).game)
    can_plan = game.can_plan
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(game, "can_plan", lambda *it: it[-1] != planned and can_plan(*it))
        await make(rig, ANN, object)


async def test_a_plan_is_known_to_its_seat_alone_and_survives_a_restart(rig):
    await rig.game(ANN, BEN)
    before = await rig.table(), await known_to(rig, ANN), len(rig.posts)

    await plan(rig, BEN)
    planned = await plan(rig, BEN, at_once=True)
    await rig.restart()

    assert (await known_to(rig, BEN)).plan == [planned]
    assert (await rig.table(), await known_to(rig, ANN), len(rig.posts)) == before


async def test_an_impossible_move_cannot_be_planned(rig):
    await rig.game(ANN, BEN)

    with pytest.raises(Refusal, match="isn't possible"):
        await do(rig, BEN, play.plan, DrawFromDeck())
    with pytest.raises(Refusal, match="no plan"):
        await do(rig, BEN, play.plan_at_once, True)


@pytest.mark.parametrize("game", ["monster", "abominations"])
async def test_a_stand_in_follows_the_plan(rig, game):
    await rig.game(ANN, BEN, game=game)
    planned = await plan(rig, ANN)

    await rig.pass_time(DAY)

    assert planned in await logged_moves(rig, 0)
    assert rig.stand_ins == [(24, (0,))]
    assert (await known_to(rig, ANN)).plan == []


@pytest.mark.parametrize("options", TABLES[:2])
async def test_a_plan_played_at_once_keeps_nobody_waiting_and_is_no_missed_turn(rig, options):
    await rig.game(ANN, BEN, CAT, **options)
    planned = await plan(rig, BEN, at_once=True)
    await rig.pass_time(HOUR)

    await rig.take_turn(ANN)

    table = await rig.table()
    assert planned in await logged_moves(rig, 1)
    assert (table.awaited, table.players[1].missed, rig.stand_ins) == ([2], 0, [])
    assert (rig.pings(BEN), rig.pings(CAT)) == ([], [(1, Call.TURN)])

    await rig.take_turn(CAT, ANN)
    assert (await rig.table()).awaited_people == [1]


@pytest.mark.parametrize("options", TABLES[2:])
async def test_where_everyone_is_awaited_a_plan_can_take_the_turn_that_has_come(rig, options):
    await rig.game(ANN, BEN, **options)

    planned = await plan(rig, BEN, at_once=True)

    assert planned in await logged_moves(rig, 1)
    assert (await rig.table()).awaited == [0]


async def test_in_any_order_a_plan_is_played_as_the_next_round_begins(rig):
    await rig.game(ANN, BEN, game="abominations", preset="Workday")
    await rig.take_turn(BEN)
    planned = await plan(rig, BEN, at_once=True)

    await rig.take_turn(ANN)

    assert planned in await logged_moves(rig, 1)
    assert (await rig.table()).awaited == [0]


async def test_a_plan_for_the_next_day_does_not_give_the_night_to_the_computer(rig):
    await rig.game(ANN, BEN)
    await rig.take_turn(ANN, BEN, ANN, BEN, ANN)
    await plan(rig, ANN, at_once=True)

    await rig.take_turn(BEN)

    assert (await rig.table()).awaited_people == [0, 1]


async def test_a_plan_that_has_become_illegal_is_dropped_and_its_owner_is_pinged_as_usual(rig):
    await rig.game(ANN, BEN)
    planned = await plan(rig, BEN, at_once=True)
    await rig.pass_time(HOUR)

    await spoil_bens_plan(rig, planned)
    await make(rig, ANN, Play)

    reader = await rig.host.tables.read(rig.id)
    assert (reader.table.awaited_people, rig.pings(BEN)) == ([1], [(1, Call.TURN)])
    assert (reader.plan_of(1).moves, reader.plan_of(1).was_spoiled) == ((), True)
    await make(rig, BEN, DrawFromDeck)
    assert not (await rig.host.tables.read(rig.id)).plan_of(1).was_spoiled


async def test_a_turn_goes_back_to_its_player_if_the_plan_is_spoiled_before_the_computer_has_played_it(rig):
    await rig.game(ANN, BEN, game="abominations", preset="Workday")
    planned = await plan(rig, BEN)
    await rig.pass_time(HOUR)

    async with rig.host.engine.lock(("computer", rig.id)):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(rig, "settle", lambda: rig.table())
            await do(rig, BEN, play.plan_at_once, True)
            rig.world.time += HOUR
            await spoil_bens_plan(rig, planned)
    await rig.settle()

    assert (await rig.table()).awaited_people == [0, 1]
    assert rig.pings(BEN) == [(2, Call.REMINDER)]


async def test_undo_brings_back_the_plan_that_the_move_used_up(rig):
    await rig.game(ANN, BEN)
    planned = await plan(rig, ANN)
    await make(rig, ANN, DrawFromDeck)
    await do(rig, ANN, play.move, planned)
    assert (await known_to(rig, ANN)).plan == []

    await do(rig, ANN, play.take_back)

    assert (await known_to(rig, ANN)).plan == [planned]


async def test_of_two_planned_moves_that_rule_each_other_out_the_later_is_played(rig):
    await rig.game(ANN, BEN)
    later = Discard((await plan(rig, BEN)).card)
    await do(rig, BEN, play.plan, later)
    await do(rig, BEN, play.plan_at_once, True)

    await rig.take_turn(ANN)

    assert (await logged_moves(rig, 1))[-1] == later


async def test_a_plan_leaves_with_its_player(rig):
    await rig.game(ANN, BEN, CAT)
    await plan(rig, CAT)

    await rig.act(CAT, seats.leave, Status.PLAYING)

    assert (await rig.host.tables.repository.load(rig.id)).secrets.plans == {}
