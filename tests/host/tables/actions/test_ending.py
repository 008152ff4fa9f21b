"""Who may end a game early, and whose votes count."""

import pytest
from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.tables.actions import ending, manage, seats
from bot.host.tables.model.reasons import Closure
from bot.host.tables.model.table import Status
from tests.host.rig import ANN, BEN, CAT, DAN, MOD


@pytest.mark.parametrize("who", ["the opener", "a seated moderator", "a moderator who left", "a pauser"])
async def test_nobody_with_a_result_to_come_ends_a_rated_game_alone(rig, who):
    await rig.game(ANN, BEN, CAT)
    await rig.take_turn(ANN)
    if who == "a moderator who left":
        await rig.act(CAT, seats.leave, Status.PLAYING)
    if who == "a pauser":
        await rig.act(ANN, manage.pause)

    with pytest.raises(Refusal, match="is rated"):
        await rig.act(replace(CAT, is_moderator=True) if "moderator" in who else ANN, manage.end)

    await rig.act(MOD, manage.end)
    assert (await rig.table()).closed_for is Closure.ENDED


@pytest.mark.parametrize("why", ["unrated", "no move yet", "the other is away", "the other has left"])
async def test_the_opener_still_ends_a_game_where_that_wrongs_nobody(rig, why):
    await rig.game(ANN, BEN, computers=["easy"] if why == "unrated" else [])
    if why != "no move yet":
        await rig.take_turn(ANN)
    if why == "the other is away":
        await rig.act(BEN, seats.hand_over)
    if why == "the other has left":
        await rig.act(BEN, seats.leave, Status.PLAYING)

    await rig.act(ANN, manage.end)

    assert (await rig.table()).closed_for is Closure.ENDED


@pytest.mark.parametrize(
    ("away", "voters"),
    [([ANN, CAT, DAN], [BEN]), ([ANN], [BEN, CAT]), ([ANN, DAN], [BEN, CAT]), ([], [BEN, CAT, DAN])],
)
async def test_a_vote_takes_more_than_half_of_those_present(rig, away, voters):
    await rig.game(ANN, BEN, CAT, DAN)
    for actor in away:
        await rig.act(actor, seats.hand_over)

    for actor in voters:
        assert (await rig.table()).is_open
        await rig.act(actor, ending.vote)

    assert (await rig.table()).closed_for is Closure.VOTED_OUT


async def test_going_away_does_not_let_one_vote_end_the_game_of_someone_present(rig):
    await rig.game(ANN, BEN)
    await rig.take_turn(ANN)
    await rig.act(ANN, seats.hand_over)

    await rig.act(ANN, ending.vote)
    with pytest.raises(Refusal, match="is rated"):
        await rig.act(ANN, manage.end)

    assert (await rig.table()).is_open
    await rig.act(BEN, ending.vote)
    assert (await rig.table()).closed_for is Closure.VOTED_OUT
