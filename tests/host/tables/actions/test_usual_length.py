"""The lobby's estimate, against games of Standard in which people answer as it supposes."""

from random import Random
from statistics import mean

import pytest

from bot.games.registry import GAMES
from bot.host.durations import DAY
from bot.host.house_rules.pace import LIVE, is_live
from bot.host.tables.actions import lobby
from bot.host.tables.actions.paces import SLOWEST_REPLY, usual_length
from bot.players.choose import choose
from bot.players.playout import Playout
from bot.players.strengths import Strength
from tests.host.rig import ANN, BEN, CAT, MOD

pytestmark = pytest.mark.standard


def length_of_a_game(table, turn_time, seed):
    """Whoever has just moved, and is still awaited, carries straight on."""
    game, luck, now = table.game, Random(seed), 0
    rules = game.settled(table.codec.rules(table.terms.rules), is_live(turn_time))
    start = game.setup(len(table.players), rules, seed)
    playout, comes_at = Playout(game, start.state, start.events), {}
    while awaited := game.awaited(playout.state):
        for seat in awaited:
            delay = 0 if table.players[seat].computer else luck.uniform(0, turn_time * SLOWEST_REPLY)
            comes_at.setdefault(seat, now + delay)
        now, seat = min((comes_at[seat], seat) for seat in awaited)
        playout.apply(seat, choose(game, *playout.known_to(seat), Strength.NORMAL, luck.getrandbits(32)))
        comes_at = {seat: at for seat, at in comes_at.items() if seat in game.awaited(playout.state)}
    return now


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("turn_time", [LIVE, DAY])
@pytest.mark.parametrize(("people", "computers"), [(2, 0), (4, 0), (2, 2)])
async def test_the_estimate_is_within_a_quarter_of_the_mean(rig, game, turn_time, people, computers):
    await rig.lobby(*[ANN, BEN, CAT, MOD][:people], game=game)
    for _ in range(computers):
        await rig.act(ANN, lobby.add_computer)
    table = await rig.table()

    played = mean(length_of_a_game(table, turn_time, seed) for seed in range(6))

    assert usual_length(table, turn_time) == pytest.approx(played, rel=1 / 4)
