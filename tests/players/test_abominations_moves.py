from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from bot.games.abominations.creature import Cell, Placed
from bot.games.abominations.moves import Bolt, Dig, GoMad, Pass, PutBack, Steal, Take, Unearth
from bot.games.abominations.rules import Face
from bot.games.abominations.scoring import totals
from bot.games.abominations.state import Phase
from bot.games.house_rules import preset_rules
from bot.games.tuples import put
from bot.players.abominations.forecast import Forecast
from bot.players.abominations.steps import rate
from bot.players.choose import choose
from bot.players.matches import play_many
from bot.players.playout import Playout
from bot.players.strengths import Strength
from tests.games.abominations.boards import (
    ANN,
    BEN,
    EAST,
    GAME,
    now,
    on_turn,
    play,
    table,
    tile,
    with_deck_of,
)
from tests.games.any_rules import random_rules
from tests.players.positions import limit_work, positions

FORKS = "blue Hips, green Big Ear, pink Tickler"
ONE_END_LEFT = """
    . ^r .
    <r T .
    . vr ."""
RICH = """
    . . ^b .
    <b -b T -b
    . . |b .
    . . |b .
    . . vb ."""
RICH_AND_COMPLETE = """
    . ^b . . .
    <b T -b -b >b
    . vb . . ."""
thinkers = pytest.mark.parametrize("strength", [Strength.NORMAL, Strength.HARD])


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    limit_work(monkeypatch, 100)


def move_in(state, strength=Strength.NORMAL):
    return choose(GAME, GAME.view(state, ANN), [], strength, seed=0)


@thinkers
def test_ends_the_game_when_that_wins_it(strength):
    state = table(ONE_END_LEFT, "T", phase=Phase.PLAY, hand="red Curly Tail, blue Hips", awards=3)
    assert play(state, move_in(state, strength)).result.winners == (ANN,)


@thinkers
def test_does_not_end_the_game_when_that_loses_it(strength):
    points = {"consistency": 20, "completed": 10}
    state = table(ONE_END_LEFT, RICH, phase=Phase.PLAY, hand="red Curly Tail", awards=3, points=points)
    assert play(state, move_in(state, strength)).result is None


def test_completes_the_same_creature_while_that_cannot_end_the_game():
    points = {"consistency": 20, "completed": 10}
    state = table(ONE_END_LEFT, RICH, phase=Phase.PLAY, hand="red Curly Tail", points=points)
    assert play(state, move_in(state)).creatures[ANN].is_complete


def test_does_not_turn_up_the_award_that_lets_a_rival_win():
    state = table("T", RICH_AND_COMPLETE, phase=Phase.GO_MAD, awards=2, steal="off")
    assert move_in(state).face is not Face.AWARD


def test_turns_up_the_award_that_lets_it_win():
    assert move_in(table(RICH_AND_COMPLETE, "T", phase=Phase.GO_MAD, awards=2)) == GoMad(Face.AWARD)


def test_steals_rather_than_run_out_the_deck_while_behind():
    assert move_in(with_deck_of(0, table("T", RICH, phase=Phase.GO_MAD))) == GoMad(Face.STEAL)


def test_leaves_the_decks_last_tile_alone_while_behind():
    state = with_deck_of(1, table("T", RICH, piles=["red Hips", "green Hips, pink Hips"]))
    assert move_in(state) == Take(1)


def test_plays_for_the_win_on_the_last_turn():
    only_fewest = dict.fromkeys(("consistency", "completed", "most_colors", "award", "tie"), 0)
    rules = {"points": only_fewest | {"fewest_tiles": 1}, "max_turns": 5, "play_on": "own"}
    state = table("T -", "T", phase=Phase.PLAY, **rules)
    state = on_turn(9, replace(state, hands=put(state.hands, BEN, (tile("red Hand"),))))
    assert choose(GAME, GAME.view(state, BEN), [], Strength.NORMAL, seed=0) == Pass()


def test_takes_the_tile_that_completes_it():
    assert move_in(table(ONE_END_LEFT, "T", hand=FORKS, piles=["red Hips", "red Hand", "pink Hips"])) == Take(
        1
    )


def test_draws_from_the_deck_when_the_buffet_is_poor():
    piles = ["green Hips", "pink Hips", "yellow Hips"]
    assert move_in(table(ONE_END_LEFT, "T", hand="red Hand", piles=piles)) == Take(None)


def test_digs_the_deepest_pile_for_the_best_tile_and_puts_the_rest_back_at_once():
    piles = ["red Hips", "green Hips, pink Hips, red Hand, yellow Hips, red Tickler", "purple Hips"]
    state = table(ONE_END_LEFT, "T", phase=Phase.DIG, hand=FORKS, piles=piles)
    for expected in Dig(1), Unearth(tile("red Hand")), Unearth(tile("red Tickler")), PutBack(None):
        assert move_in(state) == expected
        state = play(state, expected)
    assert now(state).phase is Phase.PLAY


def test_steals_the_tile_that_severs_most():
    state = table("T", RICH_AND_COMPLETE, phase=Phase.STEAL, points={"consistency": 3})
    assert move_in(state) == Steal(BEN, EAST)


def test_keeps_the_cap_that_would_complete_it():
    state = table(ONE_END_LEFT, "T", phase=Phase.DISCARD, hand=f"yellow Hand, {FORKS}")
    assert move_in(state).tile != tile("yellow Hand")


def test_bolts_the_tiles_that_hold_most_even_among_billions_of_choices():
    state = table("T" + " -" * 30 + " ┬" * 10, "T", phase=Phase.BOLT, points={"fewest_tiles": 0})
    state = replace(state, bolts=(20, 0))
    assert len(GAME.legal_moves(GAME.view(state, ANN))) > 10**11
    assert move_in(state) == move_in(state, Strength.HARD) == Bolt(tuple(Cell(x, 0) for x in range(1, 21)))


@pytest.mark.parametrize("seed", range(8))
def test_the_forecast_agrees_with_the_rules_own_scoring(seed):
    rules = random_rules(GAME, Random(seed))
    for _, _, view, _ in list(positions(GAME, 2 + seed % 3, rules, seed))[:300:15]:
        forecast = Forecast(view.creatures, view.awards, rules.points, rules.least_tiles)

        def truth(seat, creature, view=view):
            after = totals(put(view.creatures, seat, creature), view.awards, rules.points, rules.least_tiles)
            return list(after), len(creature.loose_ends)

        for seat, creature in enumerate(view.creatures):
            for cell in creature.unbolted:
                assert forecast.replacing(seat, creature.without(cell)) == truth(seat, creature.without(cell))
            for held in view.hand:
                foreseen = {repr(tuple(outcome)) for *_, outcome in forecast.plays(held, seat)}
                every = [creature.with_tile(Placed(cell, held, turns)) for cell, turns in creature.fits(held)]
                assert foreseen == {repr(truth(seat, grown)) for grown in every}


def test_keeps_a_creature_open_while_it_is_too_small_to_be_complete():
    hand = "red Curly Tail, blue Hips"
    state = table(ONE_END_LEFT, "T", phase=Phase.PLAY, hand=hand, least_tiles=8, play_on="own")
    assert move_in(state).tile == tile("blue Hips")


def test_by_the_book_a_rival_s_old_complete_creature_is_no_reason_to_hold_an_award_back():
    def award_rating(ends_on):
        state = table("T", RICH_AND_COMPLETE, phase=Phase.GO_MAD, awards=2, ends_on=ends_on)
        return {move: rating for rating, move in rate(GAME.view(state, ANN), [])}[GoMad(Face.AWARD)]

    assert award_rating("any_complete") < -1000 < award_rating("completing")


@pytest.mark.parametrize("seed", range(2))
def test_every_strength_plays_with_its_steps_among_those_of_the_others(seed):
    random, start = Random(seed), GAME.setup(3, preset_rules(GAME, "workday"), seed)
    playout = Playout(GAME, start.state, start.events)
    while awaited := GAME.awaited(playout.state):
        seat = random.choice(awaited)
        playout.apply(seat, choose(GAME, *playout.known_to(seat), list(Strength)[seat], playout.moves))

    assert playout.state.result.ending == "complete"
    assert list(Strength).index(Strength.EASY) not in playout.state.result.winners


def test_in_a_match_the_first_seat_always_moves_first_and_the_last_always_last():
    """So Workday's seat shares are those of a player who is always early, and of one who is always late."""
    start = GAME.setup(3, preset_rules(GAME, "workday"), seed=0)
    playout = Playout(GAME, start.state, start.events)
    while (seat := playout.next_seat()) is not None:
        assert seat == playout.turns % 3
        playout.apply(seat, choose(GAME, *playout.known_to(seat), Strength.NORMAL, playout.moves))


def test_epic_creatures_sprawl_and_its_games_end():
    matches = list(play_many(GAME, preset_rules(GAME, "epic"), [Strength.NORMAL] * 4, games=10))

    assert median(len(board) - 1 for match in matches for board in match.record.boards) >= 10
    assert sum(match.result.ending == "turns" for match in matches) <= 1
