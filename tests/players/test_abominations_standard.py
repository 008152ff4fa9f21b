"""What Standard gives four `normal` players. docs/abominations.md has the figures of a longer run."""

from functools import cache
from statistics import fmean, median, quantiles

import pytest

from bot.games.abominations.events import Played
from bot.games.abominations.state import Phase
from bot.games.house_rules import preset_rules
from bot.players.choose import choose
from bot.players.playout import Playout
from tests.games.abominations.boards import ANN, GAME, table

SEATS, GAMES = 4, 120


@cache
def finished(preset, games=GAMES):
    """The last state and the last move's events, of each game."""
    found = []
    for seed in range(games):
        start = GAME.setup(SEATS, preset_rules(GAME, preset), seed)
        playout = Playout(GAME, start.state, start.events)
        while (seat := playout.next_seat()) is not None:
            before, move = playout.state, choose(GAME, *playout.known_to(seat), "normal", playout.moves)
            playout.apply(mover := seat, move)
        found.append((playout.state, GAME.apply(before, mover, move).events))
    return found


def turns_each(games):
    return [state.result.turns / SEATS for state, _ in games]


def test_creatures_grow_to_seven_tiles_in_ten_turns_and_few_games_drag():
    games = finished("standard")

    assert median(len(creature.scoring_tiles) for state, _ in games for creature in state.creatures) >= 7
    assert median(turns_each(games)) <= 10
    assert quantiles(turns_each(games), n=20)[-1] < 19


def test_a_game_ends_on_a_completing_tile_and_has_one_winner():
    games = finished("standard")

    assert (
        fmean(any(isinstance(each, Played) and each.completed for each in last) for _, last in games) >= 0.95
    )
    assert fmean(len(state.result.winners) > 1 for state, _ in games) <= 0.10


def test_quick_is_quicker_and_epic_takes_nearly_twice_the_turns():
    standard = fmean(turns_each(finished("standard")))

    assert fmean(turns_each(finished("quick", 40))) < 0.95 * standard
    assert 1.6 < fmean(turns_each(finished("epic", 10))) / standard < 2.2


@pytest.mark.parametrize(("awards", "design"), [(2, "Flapper"), (3, "Boot")])
def test_the_computer_closes_up_only_once_that_can_end_the_game(awards, design):
    hand = "red Flapper, blue Boot"
    state = table("<b T -r >r", "T", phase=Phase.PLAY, hand=hand, awards=awards, ends_on="completing")

    assert choose(GAME, GAME.view(state, ANN), (), "normal", seed=0).tile.design == design
