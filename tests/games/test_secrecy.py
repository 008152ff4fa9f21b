"""Nothing that a seat sees or hears depends on what it may not know."""

from functools import cache
from itertools import islice, pairwise
from random import Random

import pytest
from msgspec import Struct
from msgspec.structs import astuple

from bot.games.abominations.deck import PILES
from bot.games.abominations.events import Discarded
from bot.games.abominations.tiles import Tile
from bot.games.protocol import Announce
from bot.games.registry import GAMES
from bot.games.sides import TEAM_TABLES
from tests.games.any_rules import random_head_starts, random_rules
from tests.games.hidden import reshuffled
from tests.games.play import events_of, heard_by, house_rules, random_moves

MOST_MOVES = 250  # Of a game. Random players can take thousands to finish one.
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
each_table_size = pytest.mark.parametrize("seats", range(2, 7))


@cache
def watched_moves(game, seats):
    """Each move of some games, with someone who watches it. In one, the players' steps are interleaved."""
    random, watched = Random(seats), []
    tables = [house_rules(game), game.for_one_day(house_rules(game)), random_rules(game, random)]
    if game.key == "abominations":
        tables.append(house_rules(game, objectives=True, teams=seats in (4, 6), max_turns=5))
    for rules in tables:
        moves = random_moves(game, game.setup(seats, rules, seats).state, seats)
        for before, seat, move, step in islice(moves, MOST_MOVES):
            watched.append((before, seat, move, step, random.choice([None, *range(seats)])))
    if seats in TEAM_TABLES:  # A teammate's hand is as secret as any.
        start = game.setup(seats, house_rules(game, teams=True), seats, random_head_starts(seats, random))
        for before, seat, move, step in islice(random_moves(game, start.state, seats), MOST_MOVES):
            watched.append((before, seat, move, step, (seat + 2) % seats))
    return watched


def seen_by(seat, game, step):
    return [game.view(beat.state, seat) for beat in step.beats]


def tiles_in(value):
    if isinstance(value, Tile):
        return {value}
    parts = astuple(value) if isinstance(value, Struct) else value if isinstance(value, tuple | list) else ()
    return set().union(*map(tiles_in, parts))


@each_game
@each_table_size
def test_a_view_stays_the_same_when_all_that_is_hidden_from_it_is_reshuffled(game, seats):
    for seed, (_, mover, _, step, watcher) in enumerate(watched_moves(game, seats)):
        for beat in step.beats:
            for seat in {mover, watcher}:
                assert game.view(reshuffled(game, beat.state, seat, seed), seat) == game.view(
                    beat.state, seat
                )


@each_game
@each_table_size
def test_a_move_that_looks_the_same_in_a_reshuffled_world_sounds_the_same_too(game, seats):
    compared = 0
    for seed, (before, mover, move, step, watcher) in enumerate(watched_moves(game, seats)):
        other = reshuffled(game, before, watcher, seed)
        moves, other_moves = (game.legal_moves(game.view(world, mover)) for world in (before, other))
        # A move may name a hidden card, so the other world makes the move in the same place of its list.
        other_move = other_moves[moves.index(move) % len(other_moves)]
        other_step = game.apply(other, mover, other_move)
        # Playing a card over its twin leaves the table as discarding it does, but all can see which was done.
        if type(other_move) is type(move) and seen_by(watcher, game, other_step) == seen_by(
            watcher, game, step
        ):
            assert heard_by(watcher, other_step) == heard_by(watcher, step)
            compared += 1
    assert compared > 10


@each_table_size
def test_nobody_hears_of_a_tile_that_they_do_not_see(seats):
    game = GAMES["abominations"]
    for before, _, _, step, watcher in watched_moves(game, seats):
        if heard := tiles_in(heard_by(watcher, step)):
            views = [game.view(before, watcher), game.view(step.state, watcher)]
            # With every pile being dug, a discard is seen only on its way under one.
            discarded = events_of(Discarded, step) if len(views[0].diggers) == PILES else []
            assert heard <= tiles_in([views, discarded])


@each_game
@each_table_size
def test_a_move_that_can_be_taken_back_shows_its_player_nothing_that_was_hidden(game, seats):
    compared = 0
    for seed, (before, mover, move, step, _) in enumerate(watched_moves(game, seats)):
        if game.can_take_back(game.view(before, mover), move):
            other_step = game.apply(reshuffled(game, before, mover, seed), mover, move)
            assert seen_by(mover, game, other_step) == seen_by(mover, game, step)
            assert heard_by(mover, other_step) == heard_by(mover, step)
            compared += 1
    assert compared > 10


@each_game
def test_the_waits_left_tell_nothing_that_is_hidden(game):
    for seed, (before, *_) in enumerate(watched_moves(game, 3)):
        assert game.waits_left(reshuffled(game, before, None, seed)) == game.waits_left(before)


@each_game
def test_the_watched_games_do_interleave_turns(game):
    moves = pairwise(watched_moves(game, 4))
    assert any(
        step.beats[0].announce is Announce.NOT_YET and mover != follower
        for (_, mover, _, step, _), (_, follower, *_) in moves
    )


@each_game
def test_the_reshuffler_does_change_the_deck_and_other_hands(game):
    state = game.setup(2, house_rules(game), seed=0).state

    other = reshuffled(game, state, seat=0, seed=0)

    assert other.deck != state.deck
    assert other.hands[1] != state.hands[1]
    assert other.chance != state.chance
