"""Pings that are held for quiet hours. Times are hours since midnight UTC."""

import pytest

from bot.games.protocol import Refusal
from bot.host.durations import HOUR
from bot.host.tables.actions import lobby, seats
from bot.host.tables.model.reasons import Call
from bot.host.tables.model.table import Status
from tests.host.rig import ANN, BEN, CAT, START


async def fill(rig):
    while len((await rig.table()).players) < 6:
        await rig.act(ANN, lobby.add_computer)


@pytest.mark.parametrize("since", ["joined and left", "filled"])
async def test_an_invitation_held_overnight_is_dropped_once_it_has_no_point(rig, since):
    await rig.prefer(BEN, zone="UTC", start=0, end=8)
    await rig.lobby(ANN, invited=[BEN.id])
    if since == "filled":
        await fill(rig)
    else:
        await rig.act(BEN, lobby.join)
        await rig.act(BEN, seats.leave, Status.LOBBY)

    await rig.pass_time(9 * HOUR)

    assert rig.pings(BEN) == []


async def test_nobody_is_invited_to_a_full_lobby(rig):
    with pytest.raises(Refusal, match="every seat"):
        await rig.lobby(ANN, computers=["easy"] * 5, invited=[BEN.id])
    await rig.lobby(ANN)
    await fill(rig)

    with pytest.raises(Refusal, match="seats are taken"):
        await rig.host.tables.act(rig.id, ANN, lobby.invite, [CAT.id])


@pytest.mark.parametrize(("end", "pinged_at"), [(0, 1), (3, 3), (10, 10)])
async def test_a_held_ping_follows_a_change_of_quiet_hours(rig, end, pinged_at):
    await rig.prefer(BEN, zone="UTC", start=0, end=8)
    await rig.game(ANN, BEN)
    await rig.pass_time(HOUR)
    await rig.take_turn(ANN)

    await rig.prefer(BEN, start=0, end=end)
    await rig.settle()
    await rig.pass_time(10 * HOUR)

    assert rig.pings(BEN) == [(pinged_at, Call.TURN)]


async def test_new_quiet_hours_show_at_once_in_the_deadline(rig):
    await rig.game(ANN, BEN, turn_time=2 * HOUR)

    await rig.prefer(ANN, zone="UTC", start=1, end=7)

    assert (await rig.host.tables.of_member(ANN))[0].deadline(0) == START + 8 * HOUR
