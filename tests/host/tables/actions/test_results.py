"""Who wins, and who comes last, when somebody never takes a turn."""

import pytest

from bot.games.monster.moves import Discard
from bot.games.registry import GAMES
from bot.host.durations import DAY, HOUR
from bot.host.tables.actions import lobby, play, seats, time_limits
from bot.host.tables.model.table import Status
from bot.players.strengths import Strength
from scripts.benchmarks.faults.audit import audit
from tests.host.moving import do, known_to, legal, plannable
from tests.host.rig import ANN, BEN, CAT, GUILD, leaderboard


async def outcomes(rig, *actors):
    """Each one's place and total."""
    rows = [await rig.store.privacy.results_of(actor.id) for actor in actors]
    return [(each[-1].place, each[-1].total) if each else None for each in rows]


async def test_the_computer_cannot_win_for_someone_who_never_moved(rig):
    await rig.game(ANN, BEN)
    await rig.act(BEN, seats.hand_over)

    while (await rig.table()).is_open:
        await do(rig, ANN, play.move, (await legal(rig, ANN, Discard) or await legal(rig, ANN))[0])

    reader = await rig.host.tables.read(rig.id)
    result = reader.table.result
    assert result.totals[1] > result.totals[0]
    assert result.winners == (0,)
    assert reader.public_view.result == (await reader.history())[-1][0].result == result
    assert (await audit(rig.store, [])).wrong_snapshots == 0
    assert await outcomes(rig, ANN, BEN) == [(0, result.totals[0]), (2, None)]
    assert [rank.user for rank in await leaderboard(rig.store, GUILD, GAMES["monster"])] == [ANN.id, BEN.id]


@pytest.mark.parametrize("game", GAMES)
async def test_opening_a_turn_is_not_taking_it(rig, game):
    await rig.game(ANN, BEN, CAT, game=game)
    await rig.take_turn(ANN)
    await rig.act(BEN, play.open_turn, 1)
    await rig.pass_time(DAY)
    await rig.take_turn(CAT)

    await rig.apply_event(time_limits.score_now)

    table = await rig.table()
    assert table.absent == [1]
    assert 1 not in table.result.winners
    assert await outcomes(rig, BEN) == [(3, None)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("at_once", [True, False])
async def test_a_turn_played_from_a_plan_is_its_players_own(rig, game, at_once):
    await rig.game(ANN, BEN, game=game)
    await do(rig, BEN, play.plan, plannable(GAMES[game], (await known_to(rig, BEN)).view)[-1])
    if at_once:
        await do(rig, BEN, play.plan_at_once, True)
    await rig.take_turn(ANN)
    await rig.pass_time(0 if at_once else DAY)

    await rig.apply_event(time_limits.score_now)

    assert (await rig.table()).absent == []


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_that_nobody_played_has_no_winner_and_is_not_counted(rig, game):
    await rig.game(ANN, BEN, game=game, game_time=2 * HOUR)

    await rig.pass_time(3 * HOUR)

    table = await rig.table()
    assert (table.status, table.result.winners) == (Status.FINISHED, ())
    assert await outcomes(rig, ANN, BEN) == [None, None]


async def test_a_computer_player_may_win_but_not_a_guest_who_never_played(rig):
    await rig.lobby(ANN, preset="Quick")
    await rig.act(ANN, lobby.add_guest, "Pip")
    await rig.act(ANN, lobby.add_computer, Strength.NORMAL)
    await rig.act(ANN, lobby.start)
    await rig.act(ANN, seats.hand_over, 1)

    await rig.play_out(ANN)

    table = await rig.table()
    assert (table.absent, table.result.winners) == ([1], (2,))
    assert await outcomes(rig, ANN) == [(1, table.result.totals[0])]


async def test_a_turn_that_was_taken_before_the_upgrade_counts(rig):
    await rig.game(ANN, BEN)
    await rig.take_turn(ANN, BEN)
    await rig.apply_event(lambda edit: setattr(edit.table.players[1], "has_moved", False))

    await rig.apply_event(time_limits.score_now)

    assert (await rig.table()).absent == []
