"""What holds after every move of any game.

For a long run of each game: IGOR_RANDOM_GAMES=10000 scripts/test tests/games -k test_a_random_game
"""

import os
from collections import Counter
from itertools import chain
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.games.abominations.events import Rolled
from bot.games.abominations.foresight import would_end
from bot.games.abominations.moves import Bolt, Discard, Pass, Play
from bot.games.abominations.rules import deck_of
from bot.games.abominations.tiles import Feature, turned
from bot.games.house_rules import preset_rules
from bot.games.monster.cards import cards_on
from bot.games.monster.moves import DrawFromDeck
from bot.games.monster.rules import cards_of
from bot.games.protocol import Announce, Refusal
from bot.games.registry import GAMES
from tests.games.any_rules import any_rules, random_head_starts, random_rules
from tests.games.play import events_of, heard_by, played_out, random_moves

RANDOM_GAMES = int(os.environ.get("IGOR_RANDOM_GAMES", "12"))
IS_LONG_RUN = "IGOR_RANDOM_GAMES" in os.environ
CLOSELY_WATCHED = 60  # After so many moves of a game, only a long run checks every one.
MOST_MOVES = 20_000
MOST_OFFERS = 1000  # Only the ways to place bolts can be more, and those are sampled.
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def check_no_card_is_lost_or_doubled(state):
    assert Counter(
        chain(state.deck, state.discards, *state.hands, *map(cards_on, state.monsters))
    ) == Counter(cards_of(state.rules.deck))


def check_no_tile_is_lost_or_doubled(state):
    tiles = [*chain(state.deck, *state.piles, *state.hands)]
    tiles += [placed.tile for creature in state.creatures for placed in creature.tiles[1:]]
    for turn in state.turns:
        tiles += turn.digging.rest + turn.digging.put_back if turn.digging else ()
    box = deck_of(state.rules)
    assert sorted(map(hash, tiles)) == sorted(map(hash, box))
    assert sorted(state.awards + state.hidden_awards) == sorted(
        set(Feature) - set(state.rules.awards_left_out)
    )


CHECK_PIECES = {"monster": check_no_card_is_lost_or_doubled, "abominations": check_no_tile_is_lost_or_doubled}


def check_the_end_is_foreseen(view, move, step):
    """Only a roll can end the game unannounced. The last turn's discards come after the warning."""
    if would_end(view, move):
        assert step.state.result or view.is_last_turn
    elif step.state.result and not isinstance(move, Discard):
        assert events_of(Rolled, step)


def as_offered(move):
    """A tile may be turned any way, but turns that give the same ends are offered as the first of them."""
    if not isinstance(move, Play) or move.turns not in range(4):
        return move
    ways = [turned(move.tile.ends, turns) for turns in range(4)]
    return replace(move, turns=ways.index(ways[move.turns]))


class Referee:
    """Watches one game."""

    def __init__(self, game, seats, random):
        self.game, self.seats, self.random = game, range(seats), random
        self.heard = {seat: [] for seat in (*self.seats, None)}
        self.once_offered = {Pass: [Pass()], DrawFromDeck: [DrawFromDeck()]}  # One is another game's.

    def hear(self, step):
        for seat, events in self.heard.items():
            events += heard_by(seat, step)

    def check(self, step):
        game, state = self.game, step.state
        CHECK_PIECES[game.key](state)
        assert bool(game.awaited(state)) == (game.result(state) is None)
        assert (step.beats[-1].announce is Announce.END) == (game.result(state) is not None)
        saved = survives_saving(state, game.shapes.state)
        for event in step.events:
            survives_saving(event, game.shapes.event)
        for seat in game.awaited(state):
            self.check_every_offer_is_accepted(state, seat)
        self.check_a_near_miss(state, self.random.choice(game.awaited(state) or self.seats))
        self.check_a_near_miss(state, self.random.randint(-1, len(self.seats)))
        assert msgspec.json.encode(state) == saved, "trying moves changed the state"
        self.check_imagining(state, self.random.choice([*self.heard]))
        if game.awaited(state) and self.random.random() < 0.1:
            self.check_stopping(state)

    def check_stopping(self, state):
        assert self.game.waits_left(state) >= 1
        step = self.game.stop(state)
        assert (self.game.result(step.state).ending, step.beats[-1].announce) == ("time", Announce.END)
        assert not self.game.awaited(step.state)
        CHECK_PIECES[self.game.key](step.state)
        for seat in self.heard:
            survives_saving(self.game.view(step.state, seat), self.game.shapes.view)

    def check_every_offer_is_accepted(self, state, seat):
        view = self.game.view(state, seat)
        offers = self.game.legal_moves(view)
        assert offers, "an awaited seat has no move"
        assert (opening := self.game.opening_move(view)) is None or [opening] == list(offers)
        if len(offers) > MOST_OFFERS:
            offers = self.random.sample(offers, MOST_OFFERS)
        assert len(set(offers)) == len(offers)
        for move in offers:
            self.game.apply(state, seat, move)
        move = self.random.choice(offers)
        if self.game.key == "abominations":
            check_the_end_is_foreseen(view, move, self.game.apply(state, seat, move))
        survives_saving(move, self.game.shapes.move)
        self.once_offered.setdefault(type(move), []).append(move)

    def check_a_near_miss(self, state, seat):
        view = self.game.view(state, seat) if seat in self.seats else None
        offers = self.game.legal_moves(view) if view else []
        move = self.near_miss(offers)
        if isinstance(move, Play | Bolt) and offers and type(offers[0]) is type(move):
            assert self.game.can_plan(view, move) == (as_offered(move) in offers)
        try:
            self.game.apply(state, seat, move)
        except Refusal:
            assert move not in offers
        else:
            assert as_offered(move) in offers

    def near_miss(self, offers):
        """A move of now or of earlier, with one field taken from another like it, or any small number."""
        choice = self.random.choice
        move = choice(offers if offers and choice((True, False)) else choice([*self.once_offered.values()]))
        if not move.__struct_fields__:
            return move
        field = choice(move.__struct_fields__)
        value = getattr(choice(self.once_offered.get(type(move), [move])), field)
        return replace(move, **{field: self.random.randint(-1, 6) if type(value) is int else value})

    def check_imagining(self, state, seat):
        view = self.game.view(state, seat)
        imagined = self.game.imagine(view, self.heard[seat], self.random.getrandbits(32))
        assert self.game.view(imagined, seat) == view
        CHECK_PIECES[self.game.key](imagined)


def survives_saving(value, shape):
    saved = msgspec.json.encode(value)
    assert msgspec.json.decode(saved, type=shape) == value
    return saved


@each_game
@pytest.mark.parametrize("seed", range(RANDOM_GAMES))
def test_a_random_game_under_random_house_rules_keeps_every_invariant_and_ends(game, seed):
    random, seats = Random(seed), 2 + seed % 5
    referee = Referee(game, seats, random)
    rules = random_rules(game, random)
    # In a game for one day, several turns are under way at once, and their steps come in a random order.
    rules = game.for_one_day(rules) if seed % 3 == 0 else rules
    start = game.setup(seats, rules, seed, random_head_starts(seats, random) if seed % 4 == 1 else ())
    referee.hear(start)
    referee.check(start)
    for count, (_, _, _, step) in enumerate(random_moves(game, start.state, seed)):
        referee.hear(step)
        if IS_LONG_RUN or count < CLOSELY_WATCHED or random.random() < 0.05 or game.result(step.state):
            referee.check(step)
        assert count < MOST_MOVES, "the game does not end"


@each_game
@settings(max_examples=40, deadline=None, database=None)
@given(data=st.data(), seed=st.integers(0, 2**64))
def test_any_house_rules_that_the_checks_accept_play_to_an_end_with_2_and_with_6(game, data, seed):
    rules = data.draw(any_rules(game))

    for seats in 2, 6:
        result = game.result(played_out(game, seats, rules, seed))
        assert len(result.totals) == seats
        assert result.winners
        if rules.teams:
            assert all((seat + 2) % seats in result.winners for seat in result.winners)


@each_game
@pytest.mark.parametrize("seats", [1, 7])
def test_a_game_is_for_2_to_6_players(game, seats):
    with pytest.raises(Refusal, match="2 to 6 players"):
        game.setup(seats, preset_rules(game), seed=0)


@each_game
@pytest.mark.parametrize("seats", [2, 6])
def test_every_view_and_the_record_survive_saving_under_every_preset(game, seats):
    for preset in game.presets:
        start = game.setup(seats, preset_rules(game, preset), seed=seats)
        for _, seat, _, step in random_moves(game, start.state, seed=0):
            for beat in step.beats:
                survives_saving(game.view(beat.state, seat), game.shapes.view)
        record = game.record(step.state)
        survives_saving(record, type(record))
